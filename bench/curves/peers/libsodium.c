/* X25519 and Ed25519 from libsodium, on this machine. A point is its encoding, in x. */
#include "../curve.h"

int sodium_init(void);
int crypto_scalarmult(void *out, const void *scalar, const void *point);
int crypto_scalarmult_base(void *out, const void *scalar);
int crypto_sign_detached(void *signature, unsigned long long *signature_len, const void *message,
                         unsigned long long len, const void *private_key);
int crypto_sign_verify_detached(const void *signature, const void *message, unsigned long long len,
                                const void *public_key);

/* Without this, it would not choose its code for the processor. */
static void set_up(void)
{
    if (sodium_init() < 0)
        __builtin_trap();
}

static void ladder(curve_point *out, const curve_input *in)
{
    crypto_scalarmult(out, &in->k, &in->p);
}

static void import(curve_point *p, curve_op op)
{
    const coordinate public_key = p->y;
    if (op == CURVE_SIGN)
        copy_bytes((uint8_t *)p + 32, &public_key, 32);
}

/* This is Ed25519's fixed-base product too, whose own call branches on a zero result. */
static void mulgen(curve_point *out, const curve_input *in)
{
    crypto_scalarmult_base(out, &in->k);
}

static void sign(curve_point *out, const curve_input *in)
{
    crypto_sign_detached(out, NULL, &in->k, sizeof in->k, &in->p);
}

static void verify(curve_point *out, const curve_input *in)
{
    out->x.v[0] = crypto_sign_verify_detached(in->signature, &in->k, sizeof in->k, &in->p) == 0;
}

static const curve_method x25519[] = {
    {"libsodium", CURVE_MUL, true, ladder},
    {"libsodium", CURVE_MULGEN, true, mulgen},
    {0},
};

static const curve_method ed25519[] = {
    {"libsodium", CURVE_SIGN, true, sign},
    {"libsodium", CURVE_VERIFY, false, verify},
    {0},
};

const curve curve_x25519 = {"X25519", "libsodium", x25519, set_up, NULL};
const curve curve_ed25519 = {"Ed25519", "libsodium", ed25519, set_up, import};
