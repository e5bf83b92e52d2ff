/* A curve's field: GF(p) for p = 2^256 - P_OFFSET, or GF(p^2) for p = 2^127 - P_OFFSET, as P_BITS
 * says. An output may be one of the inputs. Only a name that ends in _var branches on an element.
 */
#ifndef CURVES_FIELD_H
#define CURVES_FIELD_H

#include "curve.h"
#include "residue.h"

enum { FE_PARTS = 256 / FP_BITS };

typedef union {
    limb v[INTEGER_LIMBS];
    fp part[FE_PARTS];
} fe;

#ifdef WITH_KERNELS
#define FIELD_NAME "assembly"
void fe_add(fe *r, const fe *a, const fe *b);
void fe_sub(fe *r, const fe *a, const fe *b);
void fe_mul(fe *r, const fe *a, const fe *b);
void fe_square(fe *r, const fe *a);

/* Merged operations, which keep what lies between their steps in registers. */
void fe_add_sub(fe *sum, fe *difference, const fe *a, const fe *b);
void fe_add_two(fe *r, const fe *a, const fe *b, const fe *c);
void fe_sub_two(fe *r, const fe *a, const fe *b, const fe *c); /* a - b - c */
void fe_three_halves(fe *r, const fe *a);
void fe_times_mu(fe *r, const fe *a); /* by 2 + i */

#if P_BITS == 127
void fp_mul(fp *r, const fp *a, const fp *b);
void fp_square(fp *r, const fp *a);
#else
#define fp_mul(r, a, b) fe_mul((fe *)(r), (const fe *)(a), (const fe *)(b))
#define fp_square(r, a) fe_square((fe *)(r), (const fe *)(a))
#endif

#else
#if defined(WITH_ARMV7) && P_BITS == 127
#define FIELD_NAME "integer+neon"
#else
#define FIELD_NAME "c"
#endif
#define PRODUCT NOINLINE
#include "portable.h"
#endif

static const fe FE_ZERO = {{0}}, FE_ONE = {{1}};

INLINE void fe_negate(fe *r, const fe *a)
{
    fe_sub(r, &FE_ZERO, a);
}

/* Unlike an assignment, this never becomes a call of memcpy. */
INLINE void fe_copy(fe *r, const fe *a)
{
    UNROLL
    for (int i = 0; i < INTEGER_LIMBS; i++)
        r->v[i] = a->v[i];
}

INLINE void fe_negate_if(fe *a, limb condition)
{
    fe negative;
    fe_negate(&negative, a);
    limbs_select(a->v, condition, negative.v, a->v, INTEGER_LIMBS);
}

INLINE void fe_swap_if(fe *a, fe *b, limb condition)
{
    UNROLL
    for (int i = 0; i < INTEGER_LIMBS; i++) {
        const limb difference = (a->v[i] ^ b->v[i]) & condition;
        a->v[i] ^= difference;
        b->v[i] ^= difference;
    }
}

INLINE void fe_load(fe *r, const coordinate *in)
{
    copy_bytes(r, in, sizeof *r);
}

NOINLINE void fe_store(coordinate *out, const fe *a)
{
    fe reduced = *a;
    for (int i = 0; i < FE_PARTS; i++)
        fp_normalise(&reduced.part[i]);
    copy_bytes(out, &reduced, sizeof reduced);
}

INLINE bool fe_is_zero_var(const fe *a)
{
    /* A multiple of p ends in one of three limbs. */
    const limb low = a->v[0];
    if (low != 0 && low != 0 - (limb)P_OFFSET && low != 0 - FP_WRAP)
        return false;
    coordinate reduced;
    fe_store(&reduced, a);
    return bytes_equal(&reduced, &FE_ZERO, sizeof(fe)) != 0;
}

/* r = a^(2^count) * b */
NOINLINE void fp_shift_in(fp *r, const fp *a, int count, const fp *b)
{
    fp power;
    fp_square(&power, a);
    while (--count > 0)
        fp_square(&power, &power);
    fp_mul(r, &power, b);
}

/* a^(p - 2). The exponent is a run of ones, built by doubling its length, and a short tail. */
NOINLINE void fp_invert(fp *r, const fp *a)
{
    enum { TAIL = P_BITS == 127 ? 15 : 8, ONES = P_BITS - TAIL };
    fp power = *a, run;
    for (int bit = P_BITS == 127 ? 5 : 6, length = 1; bit >= 0; bit--) {
        run = power;
        fp_shift_in(&power, &power, length, &run);
        length *= 2;
        if (ONES >> bit & 1) {
            fp_shift_in(&power, &power, 1, a);
            length++;
        }
    }
    for (int bit = TAIL - 1; bit >= 0; bit--) {
        fp_square(&power, &power);
        if (((1 << TAIL) - P_OFFSET - 2) >> bit & 1)
            fp_mul(&power, &power, a);
    }
    *r = power;
}

#if P_BITS == 127
INLINE void fe_conjugate(fe *r, const fe *a)
{
    r->part[0] = a->part[0];
    fp_sub(&r->part[1], &FE_ZERO.part[0], &a->part[1]);
}

/* r = c * conj(a) */
NOINLINE void fe_twist(fe *r, const fe *a, const fe *c)
{
    fe_conjugate(r, a);
    fe_mul(r, r, c);
}

NOINLINE void fe_invert(fe *r, const fe *a)
{
    fp norm, square;
    fp_square(&norm, &a->part[0]);
    fp_square(&square, &a->part[1]);
    fp_add(&norm, &norm, &square);
    fp_invert(&norm, &norm);
    fe_conjugate(r, a);
    fp_mul(&r->part[0], &r->part[0], &norm);
    fp_mul(&r->part[1], &r->part[1], &norm);
}
#else
INLINE void fe_invert(fe *r, const fe *a)
{
    fp_invert(r->part, a->part);
}
#endif

#endif
