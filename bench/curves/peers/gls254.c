/* Our library. A point is its encoding, in x. */
#include "gls254.h"
#include "curve.h"

_Static_assert(sizeof(gls254_point) <= sizeof(curve_point), "a decoded point must fit");

/* A failure leaves an invalid object, whose encoding is a wrong answer. */
static void ignore(int status)
{
    (void)status;
}

static void import(curve_point *p)
{
    gls254_point decoded;
    ignore(gls254_point_decode(&decoded, (const uint8_t *)&p->x));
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

static const curve_method methods[] = {
    {CURVE_MUL, "library", true, mul},
    {CURVE_MULGEN, "library", true, mulgen},
    {CURVE_MUL_DOUBLE, "two-calls", true, mul_double},
    {0},
};

const curve curve_gls254 = {"gls254", "library", methods, NULL, import};
