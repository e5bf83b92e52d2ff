/* Points as 32 bytes. The encoding is the field element w with s = x*w^2, and 0 for the neutral. */
#ifndef GLS254_POINT_ENCODING_H
#define GLS254_POINT_ENCODING_H

#include "point/point.h"

/* (x : beta*s : beta : beta*x) */
NOINLINE void point_from_x(point *r, const gf *x, const gf *w_squared)
{
    r->X = *x;
    gf_set(&r->Z, BETA, 0);
    gf_mul_beta(&r->T, x);
    gf_mul(&r->S, &r->T, w_squared);
}

/* The point of w, given d = w^2 + w + u and t = b/d^2 of trace 0. */
NOINLINE void point_from_w(point *r, const gf *w_squared, const gf *d, const gf *t)
{
    gf x;
    gf_qsolve(&x, t);
    gf_mul(&x, &x, d);
    gf_add_if(&x, d, gf_trace(&x));
    point_from_x(r, &x, w_squared);
}

/* Returns whether the bytes encode a point. If not, r is the neutral point. */
NOINLINE mask point_decode(point *r, const uint8_t in[32])
{
    gf w, w_squared, d, t;
    mask canonical = gf_decode(&w, in);
    gf_square(&w_squared, &w);
    gf_add(&d, &w_squared, &w);
    gf_add_small(&d, &d, 0, 1);
    gf_square(&t, &d);
    gf_invert(&t, &t);
    gf_mul_b(&t, &t);
    point_from_w(r, &w_squared, &d, &t);

    /* t has trace 1 for w = 0, so the neutral point comes from the same replacement. */
    point neutral;
    mask replace = ~canonical | gf_trace(&t);
    point_neutral(&neutral);
    gf_copy_if(&r->X, &neutral.X, replace);
    gf_copy_if(&r->S, &neutral.S, replace);
    gf_copy_if(&r->Z, &neutral.Z, replace);
    gf_copy_if(&r->T, &neutral.T, replace);
    return canonical & (~replace | gf_is_zero(&w));
}

/* Unless it is NULL, `normal` becomes p in a form that follows from the encoding alone, provided
 * that p is not neutral. That is safe to publish, whereas p's own Z tells of the scalar behind it.
 */
NOINLINE void point_encode(uint8_t out[32], point *normal, const point *p)
{
    gf inverse, w_squared, t;
    gf_invert(&inverse, &p->T);
    gf_mul(&w_squared, &p->S, &inverse);
    if (normal != NULL) {
        gf_square(&t, &p->X);
        gf_mul(&t, &t, &inverse);
        gf_mul_beta(&t, &t);
        gf_encode(&t, &t);
        gf_encode(&w_squared, &w_squared);
        point_from_x(normal, &t, &w_squared);
    }
    gf_sqrt(&t, &w_squared);
    gf_encode(out, &t);
}

#endif
