/* Proves that a curve does not have a given order, without counting its points. The curve is
 * y^2 + xy = x^3 + u*x^2 + c^4, and its twist has 0 in place of u. */
#ifndef BINARY_GHS_ORDER_H
#define BINARY_GHS_ORDER_H

#include "ghs.h"

/* Whether the twist's order has as many factors 2 as `order`, which has at least two. The points
 * of order 2^i form one cycle, and those with Tr(x) = 0 can be halved. It starts at one of order 4.
 */
static bool has_twos_of(const integer *order, const gf *c)
{
    gf x = *c, y, slope, t;
    gf_square(&y, c);
    for (unsigned twos = 2;; twos++) {
        const bool last = gf_trace(&x) != 0, last_wanted = integer_bits(order, twos, 1);
        if (last || last_wanted)
            return last == last_wanted;
        gf_qsolve(&slope, &x, false);
        gf_mul(&t, &slope, &x);
        gf_add(&t, &t, &x);
        gf_add(&t, &t, &y);
        gf_sqrt(&x, &t);
        gf_mul(&y, &slope, &x);
        gf_add(&y, &y, &t);
    }
}

/* Whether n times a point with this x is neutral, by Montgomery's ladder. NULL stands for x = 1. */
INLINE bool kills(const integer *n, const gf *x, const gf *c)
{
    gf X[2], Z[2];
    gf_set(&X[0], 1, 0);
    gf_set(&Z[0], 0, 0);
    X[1] = x != NULL ? *x : X[0];
    Z[1] = X[0];
    unsigned length = INTEGER_BITS;
    while (!integer_bits(n, length - 1, 1))
        length--;
    while (length-- > 0) {
        const uint32_t bit = integer_bits(n, length, 1);
        gf first, second, sum, cross;
        gf_mul(&first, &X[0], &Z[1]);
        gf_mul(&second, &X[1], &Z[0]);
        gf_mul(&cross, &X[bit], &Z[bit]);
        gf_mul(&sum, c, &Z[bit]);

        gf_add(&sum, &sum, &X[bit]);
        gf_square(&sum, &sum);
        gf_square(&X[bit], &sum);
        gf_square(&Z[bit], &cross);

        gf_add(&sum, &first, &second);
        gf_square(&sum, &sum);
        Z[!bit] = sum;
        gf_mul(&cross, &first, &second);
        if (x != NULL)
            gf_mul(&sum, &sum, x);
        gf_add(&X[!bit], &sum, &cross);
    }
    return gf_is_zero(&Z[0]) != 0;
}

/* Each x belongs to the curve if Tr(x + b/x^2) = 1, and otherwise to the twist. */
INLINE const integer *order_at(const ghs_job *job, const gf *x_plus_b_over_x2)
{
    return gf_trace(x_plus_b_over_x2) ? &job->order : &job->twist_order;
}

/* Tr(1 + b) = Tr(c). */
NOINLINE bool first_point_fits(const ghs_job *job, const gf *c)
{
    return kills(order_at(job, c), NULL, c);
}

/* For the few that pass by chance, or because x = 1 has a small order. These have x = c^2/w for
 * the powers w of 1/(z + u), so that Tr(b/x^2) = Tr(w). */
NOINLINE bool more_points_fit(const ghs_job *job, const gf *c)
{
    enum { POINTS = 64 };
    gf step, back, x, w, sum;
    gf_set(&step, 2, 1);
    gf_invert(&back, &step, false);
    gf_square(&x, c);
    gf_set(&w, 1, 0);
    for (int i = 0; i < POINTS; i++) {
        gf_mul(&x, &x, &step);
        gf_mul(&w, &w, &back);
        gf_add(&sum, &x, &w);
        if (!kills(order_at(job, &sum), &x, c))
            return false;
    }
    return true;
}

#endif
