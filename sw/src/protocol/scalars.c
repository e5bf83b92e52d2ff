/* The public scalar calls. */
#include "protocol/objects.h"

static const scalar_object zero = {.valid = UINT64_MAX};

static const scalar_object *inside(const gls254_scalar *k)
{
    return (const scalar_object *)k;
}

NOINLINE int decode(gls254_scalar *out, const uint8_t in[32])
{
    scalar_object k;
    mask valid = gls254_mod_decode(&k.value, in);
    store_object(out, &k, sizeof k, valid);
    return status(valid, GLS254_ERROR_SCALAR);
}

int gls254_scalar_decode(gls254_scalar *out, const uint8_t in[32])
{
    int result;
    WIPE_AFTER(STACK_SCALAR, result = decode(out, in));
    return result;
}

NOINLINE void reduce(gls254_scalar *out, const uint8_t *in, size_t len)
{
    scalar_object k;
    gls254_mod_reduce(&k.value, in, len);
    store_object(out, &k, sizeof k, MASK_TRUE);
}

void gls254_scalar_reduce(gls254_scalar *out, const uint8_t *in, size_t len)
{
    WIPE_AFTER(STACK_SCALAR, reduce(out, in, len));
}

NOINLINE int encode(uint8_t out[32], const scalar_object *in)
{
    scalar_object k = *in;
    select_or_fill(out, is_valid(k.valid), &k.value, 0xFF, 32);
    return status(is_valid(k.valid), GLS254_ERROR_SCALAR);
}

int gls254_scalar_encode(uint8_t out[32], const gls254_scalar *k)
{
    int result;
    WIPE_AFTER(STACK_SCALAR, result = encode(out, inside(k)));
    return result;
}

NOINLINE void apply(void (*operation)(scalar *, const scalar *, const scalar *), gls254_scalar *out,
                    const scalar_object *a, const scalar_object *b)
{
    scalar_object k;
    operation(&k.value, &a->value, &b->value);
    store_object(out, &k, sizeof k, is_valid(a->valid & b->valid));
}

void gls254_scalar_add(gls254_scalar *out, const gls254_scalar *a, const gls254_scalar *b)
{
    WIPE_AFTER(STACK_SCALAR, apply(gls254_mod_add, out, inside(a), inside(b)));
}

void gls254_scalar_sub(gls254_scalar *out, const gls254_scalar *a, const gls254_scalar *b)
{
    WIPE_AFTER(STACK_SCALAR, apply(gls254_mod_sub, out, inside(a), inside(b)));
}

void gls254_scalar_mul(gls254_scalar *out, const gls254_scalar *a, const gls254_scalar *b)
{
    WIPE_AFTER(STACK_SCALAR, apply(gls254_mod_mul, out, inside(a), inside(b)));
}

void gls254_scalar_negate(gls254_scalar *out, const gls254_scalar *k)
{
    WIPE_AFTER(STACK_SCALAR, apply(gls254_mod_sub, out, &zero, inside(k)));
}

NOINLINE int invert(gls254_scalar *out, const scalar_object *in)
{
    scalar_object k;
    mask valid = is_valid(in->valid) & ~gls254_mod_is_zero(&in->value);
    gls254_mod_invert(&k.value, &in->value);
    store_object(out, &k, sizeof k, valid);
    return status(valid, GLS254_ERROR_SCALAR);
}

int gls254_scalar_invert(gls254_scalar *out, const gls254_scalar *k)
{
    int result;
    WIPE_AFTER(STACK_SCALAR, result = invert(out, inside(k)));
    return result;
}

NOINLINE int equal(const scalar_object *a, const scalar_object *b)
{
    return (int)(is_valid(a->valid & b->valid) & bytes_equal(&a->value, &b->value, 32) & 1);
}

int gls254_scalar_equal(const gls254_scalar *a, const gls254_scalar *b)
{
    int result;
    WIPE_AFTER(STACK_SCALAR, result = equal(inside(a), inside(b)));
    return result;
}

NOINLINE int split(uint8_t k0[16], uint8_t k1[16], const scalar_object *k)
{
    half_scalar halves[2];
    mask valid = is_valid(k->valid);
    gls254_mod_split(halves, &k->value);
    copy_bytes(k0, &halves[0], 16);
    copy_bytes(k1, &halves[1], 16);
    return status(valid, GLS254_ERROR_SCALAR);
}

int gls254_scalar_split(uint8_t k0[16], uint8_t k1[16], const gls254_scalar *k)
{
    int result;
    WIPE_AFTER(STACK_SCALAR, result = split(k0, k1, inside(k)));
    return result;
}
