/* Integers modulo 2^FP_BITS - FP_WRAP, in portable C and without a branch. That modulus is p, or 2p
 * if p has 127 bits. Reduction is incomplete: any integer of FP_BITS bits is valid. */
#ifndef CURVES_RESIDUE_H
#define CURVES_RESIDUE_H

#include "integer.h"

#define FP_BITS (P_BITS == 127 ? 128 : 256)
#define FP_WRAP ((limb)P_OFFSET << (FP_BITS - P_BITS))

enum { FP_LIMBS = FP_BITS / LIMB_BITS };

typedef struct {
    limb v[FP_LIMBS];
} fp;

typedef struct {
    limb v[2 * FP_LIMBS];
} fp_wide;

/* Adds top * 2^FP_BITS. If that carries again, the low limb has room. */
INLINE void fp_wrap_up(fp *r, limb top)
{
    const fp extra = {{top * FP_WRAP}};
    const limb carry = limbs_add(r->v, r->v, extra.v, FP_LIMBS);
    r->v[0] += carry_mask(carry) & FP_WRAP;
}

INLINE void fp_wrap_down(fp *r, limb top)
{
    const fp extra = {{top * FP_WRAP}};
    const limb borrow = limbs_sub(r->v, r->v, extra.v, FP_LIMBS);
    r->v[0] -= carry_mask(borrow) & FP_WRAP;
}

INLINE void fp_add(fp *r, const fp *a, const fp *b)
{
    fp sum;
    const fp extra = {{carry_mask(limbs_add(sum.v, a->v, b->v, FP_LIMBS)) & FP_WRAP}};
    const limb carry = limbs_add(sum.v, sum.v, extra.v, FP_LIMBS);
    sum.v[0] += carry_mask(carry) & FP_WRAP;
    *r = sum;
}

INLINE void fp_sub(fp *r, const fp *a, const fp *b)
{
    fp rest;
    const fp extra = {{carry_mask(limbs_sub(rest.v, a->v, b->v, FP_LIMBS)) & FP_WRAP}};
    const limb borrow = limbs_sub(rest.v, rest.v, extra.v, FP_LIMBS);
    rest.v[0] -= carry_mask(borrow) & FP_WRAP;
    *r = rest;
}

INLINE void fp_add_two(fp *r, const fp *a, const fp *b, const fp *c)
{
    fp sum;
    limb carries = limbs_add(sum.v, a->v, b->v, FP_LIMBS);
    carries += limbs_add(sum.v, sum.v, c->v, FP_LIMBS);
    fp_wrap_up(&sum, carries);
    *r = sum;
}

INLINE void fp_sub_two(fp *r, const fp *a, const fp *b, const fp *c)
{
    fp rest;
    limb borrows = limbs_sub(rest.v, a->v, b->v, FP_LIMBS);
    borrows += limbs_sub(rest.v, rest.v, c->v, FP_LIMBS);
    fp_wrap_down(&rest, borrows);
    *r = rest;
}

/* 2^bits - offset, if `condition` is all ones. */
INLINE fp fp_just_below(int bits, limb offset, limb condition)
{
    fp r;
    UNROLL
    for (int i = 0; i < FP_LIMBS; i++)
        r.v[i] = condition;
    r.v[0] &= 0 - offset;
    r.v[FP_LIMBS - 1] >>= FP_BITS - bits;
    return r;
}

/* a + floor(a/2), and for an odd a also (p + 1)/2. */
INLINE void fp_three_halves(fp *r, const fp *a)
{
    fp half, sum = fp_just_below(P_BITS - 1, P_OFFSET / 2, limb_mask(a->v[0]));
#if P_OFFSET == 1
    sum = (fp){{0}};
    sum.v[FP_LIMBS - 1] = (a->v[0] & 1) << (LIMB_BITS - 2);
#endif
    UNROLL
    for (int i = 0; i < FP_LIMBS; i++)
        half.v[i] = a->v[i] >> 1 | (i + 1 < FP_LIMBS ? a->v[i + 1] << (LIMB_BITS - 1) : 0);
    limbs_add(sum.v, sum.v, half.v, FP_LIMBS);
    fp_add(r, a, &sum);
}

/* r = a * factor + addend, in count + 1 limbs. addend has `count` limbs, and may be r or NULL. */
INLINE void row_product(limb *r, const limb *a, limb factor, const limb *addend, int count)
{
    limb low[FP_LIMBS + 1], high[FP_LIMBS + 1];
    high[0] = low[count] = 0;
    UNROLL
    for (int i = 0; i < count; i++) {
        const double_limb product = (double_limb)a[i] * factor;
        low[i] = (limb)product;
        high[i + 1] = (limb)(product >> LIMB_BITS);
    }
    limbs_add(low + 1, low + 1, high + 1, count);
    if (addend != NULL) {
        limb padded[FP_LIMBS + 1];
        UNROLL
        for (int i = 0; i <= count; i++)
            padded[i] = i < count ? addend[i] : 0;
        limbs_add(low, low, padded, count + 1);
    }
    UNROLL
    for (int i = 0; i <= count; i++)
        r[i] = low[i];
}

INLINE void fp_product(fp_wide *r, const fp *a, const fp *b)
{
    UNROLL
    for (int i = 0; i < FP_LIMBS; i++)
        row_product(r->v + i, a->v, b->v[i], i > 0 ? r->v + i : NULL, FP_LIMBS);
}

INLINE void fp_wide_square(fp_wide *r, const fp *a)
{
    fp_wide cross = {{0}};
    UNROLL
    for (int i = 0; i < FP_LIMBS - 1; i++) {
        limb *at = &cross.v[2 * i + 1];
        row_product(at, a->v + i + 1, a->v[i], i > 0 ? at : NULL, FP_LIMBS - 1 - i);
    }
    UNROLL
    for (int i = 0; i < 2 * FP_LIMBS; i++)
        r->v[i] = (limb)((double_limb)a->v[i / 2] * a->v[i / 2] >> (i % 2 * LIMB_BITS));
    limbs_add(cross.v + 1, cross.v + 1, cross.v + 1, 2 * FP_LIMBS - 1);
    limbs_add(r->v + 1, r->v + 1, cross.v + 1, 2 * FP_LIMBS - 1);
}

/* Ends a reduction: `folded` has one more limb, and `carry` is one more bit of the product. */
INLINE void fp_finish(fp *r, const limb *folded, limb carry)
{
    fp low;
    UNROLL
    for (int i = 0; i < FP_LIMBS; i++)
        low.v[i] = folded[i];
    fp_wrap_up(&low, folded[FP_LIMBS] + (carry_mask(carry) & FP_WRAP));
    *r = low;
}

INLINE void fp_reduce(fp *r, const fp_wide *a, limb carry)
{
    limb folded[FP_LIMBS + 1];
    row_product(folded, a->v + FP_LIMBS, FP_WRAP, a->v, FP_LIMBS);
    fp_finish(r, folded, carry);
}

/* Brings it below p. */
INLINE void fp_normalise(fp *a)
{
    const fp p = fp_just_below(P_BITS, P_OFFSET, ~(limb)0);
    for (int i = 0; i <= FP_BITS - P_BITS; i++) {
        fp less;
        const limb borrow = limbs_sub(less.v, a->v, p.v, FP_LIMBS);
        limbs_select(a->v, limb_mask(borrow), a->v, less.v, FP_LIMBS);
    }
}

#endif
