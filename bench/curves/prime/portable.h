/* The operations of field.h in C. */
#ifndef CURVES_PORTABLE_H
#define CURVES_PORTABLE_H

#define FOR_EACH_PART UNROLL for (int i = 0; i < FE_PARTS; i++)

INLINE void fe_add(fe *r, const fe *a, const fe *b)
{
    FOR_EACH_PART
    fp_add(&r->part[i], &a->part[i], &b->part[i]);
}

INLINE void fe_sub(fe *r, const fe *a, const fe *b)
{
    FOR_EACH_PART
    fp_sub(&r->part[i], &a->part[i], &b->part[i]);
}

INLINE void fe_add_sub(fe *sum, fe *difference, const fe *a, const fe *b)
{
    const fe x = *a, y = *b;
    fe_add(sum, &x, &y);
    fe_sub(difference, &x, &y);
}

INLINE void fe_add_two(fe *r, const fe *a, const fe *b, const fe *c)
{
    FOR_EACH_PART
    fp_add_two(&r->part[i], &a->part[i], &b->part[i], &c->part[i]);
}

INLINE void fe_sub_two(fe *r, const fe *a, const fe *b, const fe *c)
{
    FOR_EACH_PART
    fp_sub_two(&r->part[i], &a->part[i], &b->part[i], &c->part[i]);
}

INLINE void fe_three_halves(fe *r, const fe *a)
{
    FOR_EACH_PART
    fp_three_halves(&r->part[i], &a->part[i]);
}

PRODUCT void fp_mul(fp *r, const fp *a, const fp *b)
{
    fp_wide product;
    fp_product(&product, a, b);
    fp_reduce(r, &product, 0);
}

PRODUCT void fp_square(fp *r, const fp *a)
{
    fp_wide product;
    fp_wide_square(&product, a);
    fp_reduce(r, &product, 0);
}

#if P_BITS == 127
#include "quadratic.h"
#else
INLINE void fe_mul(fe *r, const fe *a, const fe *b)
{
    fp_mul(r->part, a->part, b->part);
}

INLINE void fe_square(fe *r, const fe *a)
{
    fp_square(r->part, a->part);
}
#endif

#endif
