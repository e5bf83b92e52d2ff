/* Points in (x, s) coordinates, their two forms, negation and the endomorphism.
 *
 * The group is the points of s^2 + x*s = (x^2 + u*x + b)^2 with Tr(x) = 0. (X:S:Z:T) stands for
 * x = beta*X/Z and s = beta*S/Z^2, with T = X*Z, so (l*X : l^2*S : l*Z : l^2*T) is the same point.
 * Every formula in this folder is complete: it holds for all points, the neutral one included.
 * An output may be one of the inputs unless a function says otherwise. */
#ifndef GLS254_POINT_H
#define GLS254_POINT_H

#include "primitives/field/solve.h"
#include "primitives/lookup.h"

typedef struct {
    gf X, S, Z, T;
} point;

/* (X:S:1:X), laid out as a table_point. */
typedef struct MAY_ALIAS {
    _Alignas(chunk) gf X;
    gf S;
} affine;

NOINLINE void point_neutral(point *r)
{
    gf_set(&r->X, 0, 0);
    gf_set(&r->S, BETA, 0);
    gf_set(&r->Z, 1, 0);
    gf_set(&r->T, 0, 0);
}

NOINLINE void point_from_affine(point *r, const affine *p)
{
    r->X = r->T = p->X;
    r->S = p->S;
    gf_set(&r->Z, 1, 0);
}

/* None of the points may have Z = 0, and at most MAX_SHARED_INVERSIONS are converted. */
NOINLINE void affine_from_points(affine r[], const point p[], int count)
{
    gf inverses[MAX_SHARED_INVERSIONS];
    for (int i = 0; i < count; i++)
        inverses[i] = p[i].Z;
    gf_invert_all(inverses, count);
    for (int i = 0; i < count; i++) {
        gf_mul(&r[i].X, &p[i].X, &inverses[i]);
        gf_square(&inverses[i], &inverses[i]);
        gf_mul(&r[i].S, &p[i].S, &inverses[i]);
    }
}

INLINE void point_negate_if(point *p, mask condition)
{
    gf_add_if(&p->S, &p->T, condition);
}

INLINE void affine_negate_if(affine *p, mask condition)
{
    gf_add_if(&p->S, &p->X, condition);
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

INLINE void affine_zeta_if(affine *p, mask condition)
{
    affine image;
    gf_conjugate(&image.X, &p->X);
    gf_conjugate(&image.S, &p->S);
    gf_add_times_u2(&image.S, &image.S, &image.X);
    gf_copy_if(&p->X, &image.X, condition);
    gf_copy_if(&p->S, &image.S, condition);
}

/* Multiplies by one of the four units: by mu if `zeta` holds, and by -1 if `negate` does. */
STEP void affine_apply_unit(affine *p, mask zeta, mask negate)
{
    affine_zeta_if(p, zeta);
    affine_negate_if(p, negate);
}

NOINLINE mask point_equal(const point *p, const point *q)
{
    gf difference;
    gf_mul_add(&difference, &p->S, &q->T, &q->S, &p->T);
    return gf_is_zero(&difference);
}

#endif
