/* Inverses, square roots and quadratic equations in GF(2^254), over the field contract. */
#ifndef GLS254_FIELD_SOLVE_H
#define GLS254_FIELD_SOLVE_H

#include "primitives/field/linear.h"

/* a^(2^count) * b */
INLINE void gf127_square_mul(gf127 *r, const gf127 *a, int count, const gf127 *b)
{
    gf127 power;
    gf127_square(&power, a, count);
    gf127_mul(r, &power, b);
}

/* a^(2^127 - 2), by Itoh and Tsujii's method. Each aN is a^(2^N - 1). */
NOINLINE void gf127_invert(gf127 *r, const gf127 *a)
{
    gf127 a2, a3, a6, a7, a14, a21, a42, a63, a126;
    gf127_square_mul(&a2, a, 1, a);
    gf127_square_mul(&a3, &a2, 1, a);
    gf127_square_mul(&a6, &a3, 3, &a3);
    gf127_square_mul(&a7, &a6, 1, a);
    gf127_square_mul(&a14, &a7, 7, &a7);
    gf127_square_mul(&a21, &a14, 7, &a7);
    gf127_square_mul(&a42, &a21, 21, &a21);
    gf127_square_mul(&a63, &a42, 21, &a21);
    gf127_square_mul(&a126, &a63, 63, &a63);
    gf127_square(r, &a126, 1);
}

/* a times its conjugate, which lies in GF(2^127). */
INLINE void gf_norm(gf127 *r, const gf *a)
{
    gf127 parts[2], product, square;
    gf_split(parts, a);
    gf127_add(&product, &parts[0], &parts[1]);
    gf127_mul(&product, &product, &parts[0]);
    gf127_square(&square, &parts[1], 1);
    gf127_add(r, &product, &square);
}

enum { MAX_SHARED_INVERSIONS = 10 };

/* Inverts `count` elements for the price of one inversion, by Montgomery's trick on their norms.
 * If one of them is 0, all become 0. */
NOINLINE void gf_invert_all(gf a[], int count)
{
    gf127 norms[MAX_SHARED_INVERSIONS], products[MAX_SHARED_INVERSIONS], inverse;
    gf_norm(&products[0], &a[0]);
    for (int i = 1; i < count; i++) {
        gf_norm(&norms[i], &a[i]);
        gf127_mul(&products[i], &products[i - 1], &norms[i]);
    }
    gf127_invert(&inverse, &products[count - 1]);
    for (int i = count - 1; i >= 0; i--) {
        gf127 factor = inverse;
        if (i > 0) {
            gf127_mul(&factor, &inverse, &products[i - 1]);
            gf127_mul(&inverse, &inverse, &norms[i]);
        }
        gf_conjugate(&a[i], &a[i]);
        gf_scale(&a[i], &a[i], &factor);
    }
}

/* 1/a, and 0 for 0. */
INLINE void gf_invert(gf *r, const gf *a)
{
    *r = *a;
    gf_invert_all(r, 1);
}

/* Moves the even bits of x to its low half and the odd bits to its high half. */
INLINE uint64_t unzip(uint64_t x)
{
    static const uint64_t moved[5] = {0x2222222222222222, 0x0C0C0C0C0C0C0C0C, 0x00F000F000F000F0,
                                      0x0000FF000000FF00, 0x00000000FFFF0000};
    UNROLL
    for (int i = 0; i < 5; i++) {
        uint64_t swapped = (x ^ x >> (1 << i)) & moved[i];
        x ^= swapped ^ swapped << (1 << i);
    }
    return x;
}

/* a = even^2 + z*odd^2, and the square root of z is z^32 + z^64. */
NOINLINE void gf127_sqrt(gf127 *r, const gf127 *a)
{
    uint64_t halves[2];
    gf127_get(halves, a);
    uint64_t low = unzip(halves[0]), high = unzip(halves[1]);
    uint64_t even = (uint32_t)low | high << 32, odd = low >> 32 | high >> 32 << 32;
    gf127_set(r, even ^ odd << 32, odd ^ odd >> 32);
}

INLINE void gf_sqrt(gf *r, const gf *a)
{
    gf127 parts[2];
    gf_split(parts, a);
    gf127_add(&parts[0], &parts[0], &parts[1]);
    gf127_sqrt(&parts[0], &parts[0]);
    gf127_sqrt(&parts[1], &parts[1]);
    gf_join(r, parts);
}

/* An x with x^2 + x = a + u*Tr(a). The other one is x + 1. */
NOINLINE void gf_qsolve(gf *r, const gf *a)
{
    gf127 parts[2], x[2], t;
    gf_split(parts, a);
    gf127_linear_map(&x[1], &parts[1], gls254_table_half_trace);
    gf127_set(&t, gf127_low_bit(&x[1]) ^ gf127_low_bit(&parts[0]), 0);
    gf127_add(&x[1], &x[1], &t);
    gf127_square(&t, &x[1], 1);
    gf127_add(&t, &t, &parts[0]);
    gf127_linear_map(&x[0], &t, gls254_table_half_trace);
    gf_join(r, x);
}

#endif
