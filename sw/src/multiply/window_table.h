/* The table of a window: (p + q*mu) * P/(1 + mu) for odd p and q below 2^WINDOW_BITS.
 *
 * Write such a point (p, q), so that P is (1, 1). Each other entry is a bare centre plus or minus
 * an earlier entry, times a unit, and the sum and the difference share most of their work. These
 * are small, distinct multiples of P, so nothing is exceptional unless P is neutral. Then the table
 * is meaningless, but is built in the same time. */
#ifndef GLS254_MULTIPLY_WINDOW_TABLE_H
#define GLS254_MULTIPLY_WINDOW_TABLE_H

#include "multiply/entry.h"
#include "point/add.h"
#include "point/affine.h"
#include "point/double.h"

#if LANES == 1
#include "point/encoding.h"
#endif

#define AT(p, q) ((p) / 2 << (WINDOW_BITS - 1) | (q) / 2)

INLINE digit digit_of(int p, int q)
{
    const int a = __builtin_abs(p), b = __builtin_abs(q);
    return (digit)(p * q > 0 ? AT(a, b) : AT(b, a) | DIGIT_ZETA) | (q < 0 ? DIGIT_NEGATE : 0);
}

/* A projective backend defines AFFINE_TABLE if its inversion costs only about 20 M, as on x86. */
#if SHARED_INVERSIONS || defined(AFFINE_TABLE) || defined(__x86_64__)

/* The entries with a part above 3 are (4, 4) plus these, and for the first four also minus them. */
enum { OFFSETS = WINDOW_BITS == 3 ? 8 : 0, TWO_SIDED = 4 };

static const int offsets[][2] = {{1, -1}, {3, -3}, {1, -3}, {3, -1},
                                 {1, 1},  {1, 3},  {3, 1},  {3, 3}};

enum { WINDOW_TABLE_STACK = (3 + OFFSETS / 2) * sizeof(affine) + ADDITIONS_STACK };

/* 54M and two inversions, and one more if p is not freshly decoded. */
NOINLINE void window_table(affine table[], const point *p, const uint8_t *encoding)
{
    affine *one = &table[AT(1, 1)], *three = &table[AT(3, 3)], centre, image;
    gf slope;
    *one = *as_affine(p);
#if LANES == 1
    if (encoding == NULL) {
        point_encode((uint8_t *)three, one, p, false);
        encoding = (const uint8_t *)three;
    }
#endif
    slope_of_encoding(&slope, encoding);

    turn_var(&image, one, DIGIT_ZETA);
    affine_from_slope(&centre, one, one, &slope);
    const addition first[] = {{&centre, &image, &table[AT(1, 3)], &table[AT(3, 1)]},
                              {&centre, one, three, NULL},
                              {&centre, &centre, &centre, NULL}};
    affine_add_all(first, OFFSETS > 0 ? 3 : 2, false);
#if WINDOW_BITS == 3
    affine turned[TWO_SIDED];
    addition jobs[OFFSETS];
    UNROLL_FOR_SPEED
    for (int i = 0; i < OFFSETS; i++) {
        const int a = offsets[i][0], b = offsets[i][1];
        const digit d = digit_of(a, b);
        jobs[i] = (addition){&centre, &table[d & DIGIT_INDEX], &table[AT(4 + a, 4 + b)], NULL};
        if (i < TWO_SIDED) {
            turn_var(&turned[i], jobs[i].q, d);
            jobs[i].q = &turned[i];
            jobs[i].difference = &table[AT(4 - a, 4 - b)];
        }
    }
    affine_add_all(jobs, OFFSETS, false);
#endif
}

#else

/* The entries with a part above 3 are (6, centre) +- (p, q), for a centre of 6 or 0. */
typedef struct {
    int8_t centre, p, q;
} outer_pair;

enum { OUTER_PAIRS = 6 };

static const outer_pair outer_pairs[] = {{6, 1, 1},  {6, -1, 1}, {0, 1, 1},
                                         {0, -1, 1}, {0, 1, 3},  {0, -1, 3}};

/* The digit of the pair's sum, for a sign of 1, or of its difference. */
INLINE digit outer_digit(outer_pair pair, int sign)
{
    return digit_of(6 + sign * pair.p, pair.centre + sign * pair.q);
}

/* Each has been left in its place times its digit's unit. Takes those out. */
INLINE void turn_outer_entries(affine table[])
{
    for (int i = 0; i < 2 * OUTER_PAIRS; i++) {
        const digit d = outer_digit(outer_pairs[i / 2], 1 - i % 2 * 2);
        if (d & DIGIT_ZETA) /* no other unit occurs, but for a sign beside this one */
            turn_var(&table[d & DIGIT_INDEX], &table[d & DIGIT_INDEX], d ^ DIGIT_NEGATE);
    }
}

enum { WINDOW_TABLE_STACK = 16 * sizeof(point) };

/* 132M and one inversion. The outer entries wait for it in their places, as their X and e. */
NOINLINE void window_table(affine table[], const point *p, const uint8_t *encoding)
{
    enum { ONE, ONE_THREE, THREE_ONE, THREE, INNER };
    point inner[INNER], centres[2], other, begun;
    gf f[OUTER_PAIRS], Z[OUTER_PAIRS + INNER];
    (void)encoding;

    inner[ONE] = centres[0] = *p;
    curve_double(centres, 1);
    curve_add(&inner[THREE], centres, p);
    point_zeta(&other, p);
    begin_point_sum(&inner[ONE_THREE], f, centres, &other);
    inner[THREE_ONE] = inner[ONE_THREE];
    sum_to_difference(&inner[THREE_ONE], centres, &other);
    finish_sum(&inner[ONE_THREE], f);
    finish_sum(&inner[THREE_ONE], f);

    point_zeta(&other, &inner[THREE]);
    point_negate_if(&other, MASK_TRUE);
    curve_add(&centres[0], &inner[THREE], &other);
    centres[1] = inner[THREE];
    curve_double(&centres[1], 1);

    for (int i = 0; i < OUTER_PAIRS; i++) {
        const outer_pair pair = outer_pairs[i];
        const point *centre = &centres[pair.centre != 0],
                    *term = &inner[pair.q == 3 ? ONE_THREE : ONE];
        if (pair.p < 0) { /* (-1, q) is the image of (q, 1) */
            point_zeta(&other, &inner[pair.q == 3 ? THREE_ONE : ONE]);
            term = &other;
        }
        begin_point_sum(&begun, &f[i], centre, term);
        table[outer_digit(pair, 1) & DIGIT_INDEX] = *as_affine(&begun);
        sum_to_difference(&begun, centre, term);
        table[outer_digit(pair, -1) & DIGIT_INDEX] = *as_affine(&begun);
        Z[i] = begun.Z;
    }
    for (int i = 0; i < INNER; i++)
        Z[OUTER_PAIRS + i] = inner[i].Z;

    gf_invert_all(Z, OUTER_PAIRS + INNER);
    for (int i = 0; i < INNER; i++)
        affine_from_point(&table[AT(i / 2 * 2, i % 2 * 2)], &inner[i], &Z[OUTER_PAIRS + i]);
    for (int i = 0; i < 2 * OUTER_PAIRS; i++) {
        const digit d = outer_digit(outer_pairs[i / 2], 1 - i % 2 * 2);
        finish_affine_sum(&table[d & DIGIT_INDEX], &f[i / 2], &Z[i / 2]);
    }
    turn_outer_entries(table);
}

#endif
#endif
