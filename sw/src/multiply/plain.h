/* The plain strategy, which is the paper's: split the scalar, and cut each half into signed
 * windows. Its generator table is 4 KB. Constant time in the scalar and in the point. */
#ifndef GLS254_MULTIPLY_PLAIN_H
#define GLS254_MULTIPLY_PLAIN_H

#include "multiply/recode.h"
#include "point/double.h"

#define STRATEGY "plain"

/* digit * p, or its image under zeta, from a table of p, 2p, ... count*p. */
NOINLINE void window_entry(affine *r, const affine table[], uint32_t count, int digit, bool zeta)
{
    mask negative = mask_from_bit((uint32_t)digit >> 31);
    uint32_t size = ((uint32_t)digit ^ negative) - negative;

    /* The digit 0 finds no entry, and the neutral point is (0, beta). */
    lookup(r, table, count, (size - 1) & 0xFF);
    gf_add_small(&r->S, &r->S, BETA & ~mask_nonzero(size), 0);
    affine_apply_unit(r, zeta ? MASK_TRUE : 0, negative);
}

/* k * p, from digits of `width` bits. Table t holds the multiples of 2^(width*rows*t) * p, and
 * serves digits rows*t to rows*(t + 1) - 1 of both halves. */
NOINLINE void window_sum(point *r, const scalar *k, const affine tables[], int width, int rows)
{
    const int count = (128 + width - 1) / width;
    const uint32_t entries = 1U << (width - 1);
    half_scalar halves[2];
    int8_t digits[2][32];
    gls254_mod_split(halves, k);
    gls254_recode_windows(digits[0], &halves[0], width);
    gls254_recode_windows(digits[1], &halves[1], width);

    for (int row = rows - 1; row >= 0; row--) {
        const affine *table = tables;
        for (int j = row; j < count; j += rows, table += entries) {
            affine first, second;
            addend pair;
            window_entry(&first, table, entries, digits[0][j], false);
            window_entry(&second, table, entries, digits[1][j], true);
            affine_add(&pair, &first, &second);
            if (j == rows - 1) {
                point_from_addend(r, &pair);
                continue;
            }
            if (j == row)
                point_double(r, r, (unsigned)width);
            addend_add(r, &pair, r);
        }
    }
}

NOINLINE void multiply_generator(point *r, const scalar *k)
{
    window_sum(r, k, (const affine *)gls254_table_plain, 5, 7);
}

enum { PLAIN_ENTRIES = 8 };

NOINLINE void plain_table(affine table[PLAIN_ENTRIES], const point *p)
{
    point multiples[PLAIN_ENTRIES];
    multiples[0] = *p;
    for (int i = 1; i < PLAIN_ENTRIES; i++) {
        if (i % 2 == 1)
            point_double(&multiples[i], &multiples[i / 2], 1);
        else
            point_add(&multiples[i], &multiples[i - 1], p);
    }
    affine_from_points(table, multiples, PLAIN_ENTRIES);
}

/* p = k * p */
NOINLINE void multiply_point(point *p, const scalar *k)
{
    affine table[PLAIN_ENTRIES];
    plain_table(table, p);
    window_sum(p, k, table, 4, 32);
}

#endif
