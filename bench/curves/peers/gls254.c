/* Our library. A point is its encoding, in x. */
#include "gls254.h"
#include "curve.h"

typedef union {
    gls254_point point;
    gls254_private_key private_key;
    gls254_public_key public_key;
} object;

_Static_assert(sizeof(object) <= sizeof(curve_point), "what is decoded must fit");

/* A failure leaves an invalid object, whose encoding is a wrong answer. */
static void ignore(int status)
{
    (void)status;
}

static void import(curve_point *p, curve_op op)
{
    const uint8_t *bytes = (const uint8_t *)&p->x;
    object decoded = {0};
    if (op == CURVE_SIGN)
        ignore(gls254_private_key_decode(&decoded.private_key, bytes));
    else if (op == CURVE_VERIFY)
        ignore(gls254_public_key_decode(&decoded.public_key, bytes));
    else
        ignore(gls254_point_decode(&decoded.point, bytes));
    copy_bytes(p, &decoded, sizeof decoded);
}

static void times_point(gls254_point *r, const curve_point *p, const integer *k)
{
    gls254_scalar scalar;
    ignore(gls254_scalar_decode(&scalar, (const uint8_t *)k));
    gls254_point_mul(r, (const gls254_point *)p, &scalar);
}

static void times_generator(gls254_point *r, const integer *k)
{
    gls254_scalar scalar;
    ignore(gls254_scalar_decode(&scalar, (const uint8_t *)k));
    gls254_point_mul_generator(r, &scalar);
}

static void mul(curve_point *out, const curve_input *in)
{
    gls254_point r;
    times_point(&r, &in->p, &in->k);
    ignore(gls254_point_encode((uint8_t *)&out->x, &r));
}

static void mulgen(curve_point *out, const curve_input *in)
{
    gls254_point r;
    times_generator(&r, &in->k);
    ignore(gls254_point_encode((uint8_t *)&out->x, &r));
}

/* The library has no call for this sum: its signatures need only a half-size l. */
static void mul_double(curve_point *out, const curve_input *in)
{
    gls254_point r, s;
    times_generator(&r, &in->k);
    times_point(&s, &in->p, &in->l);
    gls254_point_add(&r, &r, &s);
    ignore(gls254_point_encode((uint8_t *)&out->x, &r));
}

static void sign(curve_point *out, const curve_input *in)
{
    const gls254_private_key *key = (const gls254_private_key *)&in->p;
    ignore(gls254_sign((uint8_t *)out, key, (const uint8_t *)&in->k, sizeof in->k));
}

static void verify(curve_point *out, const curve_input *in)
{
    const gls254_public_key *key = (const gls254_public_key *)&in->p;
    out->x.v[0] = gls254_verify(in->signature, key, (const uint8_t *)&in->k, sizeof in->k) == 0;
}

static const curve_method methods[] = {
    {"library", CURVE_MUL, true, mul},
    {"library", CURVE_MULGEN, true, mulgen},
    {"two-calls", CURVE_MUL_DOUBLE, true, mul_double},
    {"library", CURVE_SIGN, true, sign},
    {"library", CURVE_VERIFY, false, verify},
    {0},
};

const curve curve_gls254 = {"gls254", "library", methods, NULL, import};
