/* Square roots and quadratic equations in GF(2^254), over the field contract. */
#ifndef GLS254_FIELD_SOLVE_H
#define GLS254_FIELD_SOLVE_H

#include "primitives/field/linear.h"

/* The even and the odd bits of 64, by swapping ever smaller blocks between their halves. */
INLINE void unzip(uint32_t *even, uint32_t *odd, uint64_t bits)
{
#ifdef FAST_PEXT
    *even = (uint32_t)_pext_u64(bits, UINT64_MAX / 3);
    *odd = (uint32_t)_pext_u64(bits, UINT64_MAX / 3 * 2);
#else
    uint32_t low = (uint32_t)bits, high = (uint32_t)(bits >> 32);
    UNROLL
    for (int size = 16; size > 0; size /= 2) {
        const uint32_t swapped = (low >> size ^ high) & UINT32_MAX / ((1U << size) + 1);
        high ^= swapped;
        low ^= swapped << size;
    }
    *even = low;
    *odd = high;
#endif
}

#ifndef OPAQUE_FIELD
/* a = even^2 + z*odd^2, and the square root of z is z^32 + z^64. */
STEP void gf127_sqrt(gf127 *r, const gf127 *a)
{
    uint64_t halves[2];
    uint32_t even[2], odd[2];
    gf127_get(halves, a);
    unzip(&even[0], &odd[0], halves[0]);
    unzip(&even[1], &odd[1], halves[1]);
    gf127_set(r, even[0] | (uint64_t)(even[1] ^ odd[0]) << 32,
              (odd[0] ^ odd[1]) | (uint64_t)odd[1] << 32);
}
#endif

INLINE void gf_sqrt(gf *r, const gf *a)
{
    gf127 parts[2];
    gf_split(parts, a);
    gf127_add(&parts[0], &parts[0], &parts[1]);
    gf127_sqrt(&parts[0], &parts[0]);
    gf127_sqrt(&parts[1], &parts[1]);
    gf_join(r, parts);
}

/* A y with y^4 + y = c + Tr(c): the sum of c^(16^j) for j below 64. */
INLINE void gf127_solve_quartic(gf127 *r, const gf127 *c)
{
#if defined(GLS254_SMALL) || defined(OPAQUE_FIELD)
    *r = *c;
    for (int count = 4; count <= 128; count *= 2) { /* each pass doubles the number of terms */
        gf127 later;
        gf127_square(&later, r, count == 128 ? 1 : count); /* 127 squares change nothing */
        gf127_add(r, r, &later);
    }
#else
    gf127_linear_map(r, c, gls254_table_quartic);
#endif
}

/* The same, from a table whose addresses depend on c. */
INLINE void gf127_solve_quartic_var(gf127 *r, const gf127 *c)
{
    uint64_t halves[2], low = 0, high = 0;
    uint32_t words[4];
    gf127_get(halves, c);
    copy_bytes(words, halves, sizeof words);
    for (size_t i = 0; i < 4; i++) {
        UNROLL
        for (size_t j = 0; j < 8; j++) {
            const uint64_t *image = gls254_table_quartic_nibbles[8 * i + j][words[i] >> 4 * j & 15];
            low ^= image[0];
            high ^= image[1];
        }
    }
    gf127_set(r, low, high);
}

/* An x with x^2 + x = a, for an a of trace 0. The other one is x + 1. With d = a0 + a1, its parts
 * are those with x0^4 + x0 = a0 + d^2 and x1 = x0^2 + x0 + d. */
INLINE void gf_qsolve(gf *r, const gf *a, bool public)
{
    gf127 parts[2], x[2], d;
    gf_split(parts, a);
    gf127_add(&d, &parts[0], &parts[1]);
    gf127_square(&x[1], &d, 1);
    gf127_add(&x[1], &x[1], &parts[0]);
#if DEAR_PRODUCTS
    if (public)
        gf127_solve_quartic_var(&x[0], &x[1]);
    else
#endif
        gf127_solve_quartic(&x[0], &x[1]);
    (void)public;
    gf127_square(&x[1], &x[0], 1);
    gf127_add(&d, &d, &x[0]);
    gf127_add(&x[1], &x[1], &d);
    gf_join(r, x);
}

#endif
