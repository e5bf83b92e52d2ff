/* X25519 and Ed25519 from aws-lc's portable C, whose field is fiat-crypto's. A point is its
 * encoding, in x. The file is included because the double multiplication is static in it. */
#include "fipsmodule/curve25519/curve25519_nohw.c" // NOLINT(bugprone-suspicious-include)

#include "../curve.h"

/* What the rest of aws-lc, or a C library, would supply. */
void OPENSSL_cleanse(void *data, size_t len)
{
    memset(data, 0, len);
}

int CRYPTO_memcmp(const void *a, const void *b, size_t len)
{
    return bytes_equal(a, b, len) == 0;
}

void ERR_put_error(int library, int unused, int reason, const char *file, unsigned line)
{
    (void)library, (void)unused, (void)reason, (void)file, (void)line;
}

static void ladder(curve_point *out, const curve_input *in)
{
    x25519_scalar_mult_generic_nohw((uint8_t *)out, (const uint8_t *)&in->k,
                                    (const uint8_t *)&in->p);
}

static void import(curve_point *p, curve_op op)
{
    const curve_point given = *p;
    if (op == CURVE_MUL_DOUBLE)
        x25519_ge_frombytes_vartime((ge_p3 *)p, (const uint8_t *)&given.x);
    else if (op == CURVE_SIGN)
        memcpy((uint8_t *)p + 32, &given.y, 32);
}

static void mulgen(curve_point *out, const curve_input *in)
{
    ge_p3 r;
    x25519_ge_scalarmult_base(&r, (const uint8_t *)&in->k);
    ge_p3_tobytes((uint8_t *)out, &r);
}

static void mul_double(curve_point *out, const curve_input *in)
{
    ge_p2 r;
    ge_double_scalarmult_vartime(&r, (const uint8_t *)&in->l, (const ge_p3 *)&in->p,
                                 (const uint8_t *)&in->k);
    x25519_ge_tobytes((uint8_t *)out, &r);
}

static void sign(curve_point *out, const curve_input *in)
{
    ED25519_sign((uint8_t *)out, (const uint8_t *)&in->k, sizeof in->k, (const uint8_t *)&in->p);
}

static void verify(curve_point *out, const curve_input *in)
{
    out->x.v[0] = (limb)ED25519_verify((const uint8_t *)&in->k, sizeof in->k, in->signature,
                                       (const uint8_t *)&in->p);
}

static const curve_method x25519[] = {{"aws-lc", CURVE_MUL, true, ladder}, {0}};

static const curve_method ed25519[] = {
    {"aws-lc", CURVE_MULGEN, true, mulgen},
    {"aws-lc", CURVE_MUL_DOUBLE, false, mul_double},
    {"aws-lc", CURVE_SIGN, true, sign},
    {"aws-lc", CURVE_VERIFY, false, verify},
    {0},
};

const curve curve_x25519 = {"X25519", "aws-lc", x25519, NULL, NULL};
const curve curve_ed25519 = {"Ed25519", "aws-lc", ed25519, NULL, import};
