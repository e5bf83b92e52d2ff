/* Points in (x, s) coordinates, their two forms, negation and the endomorphism.
 *
 * The curve s^2 + x*s = (x^2 + u*x + b)^2 has 2r points. N = (0, b) has order 2, and the r points
 * of odd order are called bare here. The group's elements are the others, P + N, so N is its
 * neutral element. Sums and doublings pass through bare points, and their callers keep track.
 *
 * (X:S:Z:T) stands for x = X/Z and s = S/Z^2, with T = X*Z. That is the paper's form without its
 * factor beta. An output may be one of the inputs unless a function says otherwise. */
#ifndef GLS254_POINT_H
#define GLS254_POINT_H

#include "primitives/field/invert.h"
#include "primitives/lookup.h"

typedef struct {
    _Alignas(chunk) gf X;
    gf S, Z, T;
} point;

/* (X:S:1:X) */
typedef struct MAY_ALIAS {
    _Alignas(chunk) gf X;
    gf S;
} affine;

/* A point's X and S, which are its affine form if its Z is 1. */
INLINE const affine *as_affine(const point *p)
{
    return (const affine *)p;
}

STEP void point_from_affine(point *r, const affine *p)
{
    r->T = p->X;
    r->X = p->X;
    r->S = p->S;
    gf_set(&r->Z, 1, 0);
}

/* 2M + 1S, given 1/Z. */
STEP void affine_from_point(affine *r, const point *p, const gf *inverse)
{
    gf square;
    gf_square(&square, inverse);
    gf_mul(&r->X, &p->X, inverse);
    gf_mul(&r->S, &p->S, &square);
}

/* At most MAX_SHARED_INVERSIONS points, none of which has Z = 0. */
NOINLINE void affine_from_points(affine r[], const point p[], int count)
{
    gf inverses[MAX_SHARED_INVERSIONS];
    for (int i = 0; i < count; i++)
        inverses[i] = p[i].Z;
    gf_invert_all(inverses, count);
    for (int i = 0; i < count; i++)
        affine_from_point(&r[i], &p[i], &inverses[i]);
}

/* p + N, which turns a group element into its bare point and back. */
NOINLINE void point_toggle(point *r, const point *p)
{
    gf sum, X = p->X;
    gf_add(&sum, &p->S, &p->T);
    gf_mul_b(&r->S, &sum);
    gf_mul_b(&r->T, &p->T);
    gf_mul_b(&r->X, &p->Z);
    r->Z = X;
}

INLINE void point_negate_if(point *p, lane_mask condition)
{
    gf_add_if(&p->S, &p->T, condition);
}

/* The endomorphism zeta, which multiplies by mu: conjugate everything, then add u^2*T to S. */
NOINLINE void point_zeta(point *r, const point *p)
{
    gf_conjugate(&r->X, &p->X);
    gf_conjugate(&r->S, &p->S);
    gf_conjugate(&r->Z, &p->Z);
    gf_conjugate(&r->T, &p->T);
    gf_add_times_u2(&r->S, &r->S, &r->T);
}

INLINE void affine_zeta(affine *r, const affine *p)
{
    gf_conjugate(&r->X, &p->X);
    gf_conjugate(&r->S, &p->S);
    gf_add_times_u2(&r->S, &r->S, &r->X);
}

/* The w^2 of an encoding, which is s/x. */
INLINE void slope_of_encoding(gf *w_squared, const uint8_t in[32])
{
    gf_decode(w_squared, in);
    gf_square(w_squared, w_squared);
}

#if LANES > 1

/* From the x and s that are stored at each place. */
INLINE void affine_gather(affine *r, const void *const places[LANES])
{
    gf_gather(&r->X, places, 0);
    gf_gather(&r->S, places, sizeof(table_point) / 2);
}

#else

INLINE void affine_load(affine *r, const table_point stored)
{
    gf_load(&r->X, stored);
    gf_load(&r->S, stored + 4);
}

STEP void point_neutral_if(point *p, mask condition)
{
    gf_keep(&p->X, &p->X, ~condition);
    gf_keep(&p->S, &p->S, ~condition);
    gf_keep(&p->Z, &p->Z, ~condition);
    gf_keep(&p->T, &p->T, ~condition);
    gf_add_small_if(&p->S, CURVE_B, condition);
    gf_add_small_if(&p->Z, 1, condition);
}

NOINLINE mask point_equal(const point *p, const point *q)
{
    gf difference;
    gf_mul_add(&difference, &p->S, &q->T, &q->S, &p->T);
    return gf_is_zero(&difference);
}

#endif
#endif
