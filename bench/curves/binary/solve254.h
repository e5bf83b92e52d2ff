/* Square roots and quadratic equations in GF(2^254), in variable time. The method is that of the
 * library's solve.h, with a table that is too large for the library. */
#ifndef BINARY_SOLVE254_H
#define BINARY_SOLVE254_H

#include "field254.h"
#include "roots.h"
#include "windows.h"

static gf127 quartic_roots[2][MAP_ROWS][MAP_ENTRIES];

static void solver_set_up(void)
{
    for (int i = 0; i < 128; i++) {
        gf127 x;
        gf127_set(&x, (uint64_t)(i < 64) << i % 64, (uint64_t)(i >= 64) << i % 64);
        gf127_solve_quartic(&x, &x);
        window_set(quartic_roots[i / 64], 4, i % 64, &x);
    }
}

/* The square root of z is z^32 + z^64. */
INLINE void subfield_root(gf127 *r, const gf127 *a)
{
    uint64_t halves[2], even, odd;
    gf127_get(halves, a);
    root_parts(&even, &odd, halves[0], halves[1]);
    gf127_set(r, even ^ odd << 32, odd ^ odd >> 32);
}

INLINE void gf_root(gf *r, const gf *a)
{
    gf127 parts[2];
    gf_split(parts, a);
    gf127_add(&parts[0], &parts[0], &parts[1]);
    subfield_root(&parts[0], &parts[0]);
    subfield_root(&parts[1], &parts[1]);
    gf_join(r, parts);
}

/* With words, GCC would load every entry first and spill them. With vectors, Clang would add them
 * in one long chain. */
#ifdef WORD_BITS
enum { SUMS = 1 };
#else
enum { SUMS = 4 };
#endif

INLINE void settle(gf127 *sum)
{
#ifdef WORD_BITS
    UNROLL
    for (int i = 0; i < WORDS; i++)
        __asm__ volatile("" : "+r"(sum->w[i]));
#elif defined(HIDE_VECTOR)
    HIDE_VECTOR(*sum);
#else
    (void)sum;
#endif
}

INLINE void quartic_root_var(gf127 *r, const gf127 *c)
{
    const uint8_t *row = (const uint8_t *)quartic_roots;
    uint64_t halves[2];
    gf127 sums[SUMS];
    gf127_get(halves, c);
    UNROLL
    for (int i = 0; i < SUMS; i++)
        gf127_set(&sums[i], 0, 0);
    UNROLL
    for (int i = 0; i < 2; i++) {
        UNROLL
        for (int j = 0; j < MAP_ROWS; j++) {
            gf127 *sum = &sums[j % SUMS];
            gf127_add(sum, sum, window_next(&row, 4, j, halves[i]));
            settle(sum);
        }
    }
    UNROLL
    for (int i = 1; i < SUMS; i++)
        gf127_add(&sums[0], &sums[0], &sums[i]);
    *r = sums[0];
}

/* An n with n^2 + n = x + u, for an x of trace 1. */
INLINE void gf_slope_var(gf *n, const gf *x)
{
    gf127 parts[2], y[2], d;
    gf_split(parts, x);
    gf127_add(&d, &parts[0], &parts[1]);
    gf127_square(&y[1], &d, 1);
    gf127_add(&y[1], &y[1], &parts[0]);
    quartic_root_var(&y[0], &y[1]);
    gf127_square(&y[1], &y[0], 1);
    gf127_add(&d, &d, &y[0]);
    gf127_add(&y[1], &y[1], &d);
    gf_join(n, y);
    gf_add_small(n, n, 0, 1); /* before this, n^2 + n = x + u + 1 */
}

#endif
