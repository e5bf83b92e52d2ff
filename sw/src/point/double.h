/* Runs of doublings, at 2M + 4S each and 2S for the run (section 2.3 of the paper).
 *
 * They work on the curve y^2 + x*y = x^3 + u*x^2 + b^2 with x = X/Z and y = Y/Z^2, where a doubling
 * needs only Y, T = X*Z and D = (X + beta*Z)^2. */
#ifndef GLS254_POINT_DOUBLE_H
#define GLS254_POINT_DOUBLE_H

#include "point/add.h"

/* 2^count * p, for a count of at least 1. */
NOINLINE void double_to_addend(addend *out, const point *p, unsigned count)
{
    point *r = &out->part;
    gf Y, T = p->T, D, X, Z, v, t;

    /* The paper's change of coordinates, with Y, T and D all divided by beta. */
    gf_square(&X, &p->X);
    gf_square(&Z, &p->Z);
    gf_mul_beta(&X, &X);
    gf_mul_beta(&Z, &Z);
    gf_add(&D, &X, &Z);
    gf_add(&t, &p->S, &X);
    gf_add_times_u(&Y, &t, &T);

    for (;;) {
        /* The double is (X, Y, Z, T), where Y = v^2 + u^2*T. */
        gf_add(&t, &Y, &T);
        gf_add(&t, &t, &D);
        gf_square(&Z, &T);
        gf_square(&X, &D);
        gf_mul(&v, &Y, &t);
        gf_mul(&T, &X, &Z);
        gf_mul_b(&t, &Z);
        gf_add_times_u(&t, &t, &Z);
        gf_add(&v, &v, &t);
        gf_mul_beta(&Z, &Z);
        if (--count == 0)
            break;
        gf_add(&D, &X, &Z);
        gf_square(&D, &D);
        gf_square(&v, &v);
        gf_add_times_u2(&Y, &v, &T);
    }

    gf_add(&v, &v, &X);
    gf_square(&r->S, &v);
    r->X = Z;
    r->Z = X;
    r->T = T;
}

/* 2^count * p */
NOINLINE void point_double(point *r, const point *p, unsigned count)
{
    addend doubled;
    if (count == 0) {
        *r = *p;
        return;
    }
    double_to_addend(&doubled, p, count);
    point_from_addend(r, &doubled);
}

/* p = 2^count * p + q */
NOINLINE void point_double_add(point *p, unsigned count, const point *q)
{
    addend doubled;
    if (count == 0) {
        point_add(p, p, q);
        return;
    }
    double_to_addend(&doubled, p, count);
    addend_add(p, &doubled, q);
}

/* p = 2^count * p + q */
NOINLINE void point_double_add_affine(point *p, unsigned count, const affine *q)
{
    addend doubled;
    if (count == 0) {
        point_add_affine(p, p, q);
        return;
    }
    double_to_addend(&doubled, p, count);
    addend_add_affine(p, &doubled, q);
}

#endif
