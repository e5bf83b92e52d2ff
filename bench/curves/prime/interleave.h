/* Variable-time multiplication: each part of each scalar in wNAF, all on one chain of doublings. */
#ifndef CURVES_INTERLEAVE_H
#define CURVES_INTERLEAVE_H

#include "group.h"
#include "wnaf.h"

/* 128 points in all if the curve has an endomorphism, as in the largest table of Faz-Hernandez,
 * Longa and Sanchez. */
enum { FIXED_WIDTH = CURVE_DIMENSION == 4 ? 7 : 8, FIXED_SIZE = 1 << (FIXED_WIDTH - 2) };

static affine_entry generator_multiples[CURVE_DIMENSION][FIXED_SIZE];

NOINLINE void set_up_generator_multiples(void)
{
    point bases[CURVE_DIMENSION], batch[MAX_BATCH], g;
    generator(&g);
    point_bases(bases, &g);
    for (int j = 0; j < CURVE_DIMENSION; j++) {
        point next = bases[j];
        entry twice;
        point_double(&bases[j], 1);
        point_entry(&twice, &bases[j]);
        for (int start = 0; start < FIXED_SIZE; start += MAX_BATCH) {
            for (int i = 0; i < MAX_BATCH; i++) {
                batch[i] = next;
                point_add(&next, &twice.numerators, &twice.z, false);
            }
            affine_entries(&generator_multiples[j][start], batch, MAX_BATCH);
        }
    }
}

typedef int8_t digit_row[WNAF_DIGITS];

/* Returns the length of the longest row. */
NOINLINE int recode_parts_var(digit_row *rows, const integer *k, unsigned width)
{
    signed_integer parts[CURVE_DIMENSION];
    int longest = 0;
    split_scalar(parts, k);
    for (int j = 0; j < CURVE_DIMENSION; j++) {
        const int length = wnaf_var(rows[j], &parts[j].magnitude, parts[j].negative != 0, width);
        longest = length > longest ? length : longest;
    }
    return longest;
}

/* k*p, plus fixed*G unless `fixed` is NULL. */
INLINE void interleave_var(curve_point *out, const curve_point *p, const integer *k,
                           const integer *fixed)
{
    entry tables[CURVE_DIMENSION][TABLE_SIZE];
    digit_row rows[2 * CURVE_DIMENSION];
    point sum;
    point_load(&sum, p);
    point_tables(tables, &sum);
    int length = recode_parts_var(rows, k, TABLE_WIDTH);
    if (fixed != NULL) {
        const int other = recode_parts_var(rows + CURVE_DIMENSION, fixed, FIXED_WIDTH);
        length = other > length ? other : length;
    }

    int at = -1; /* the position of the last addition */
    for (int i = length - 1; i >= 0; i--) {
        for (int j = 0; j < (fixed != NULL ? 2 : 1) * CURVE_DIMENSION; j++) {
            const int digit = (int)rows[j][i];
            if (digit == 0)
                continue;
            const int index = (digit < 0 ? -digit : digit) / 2;
            const bool ours = j < CURVE_DIMENSION;
            const affine_entry *q = ours ? &tables[j][index].numerators
                                         : &generator_multiples[j - CURVE_DIMENSION][index];
            const denominator *z = ours && !AFFINE_TABLES ? &tables[j][index].z : NULL;
            if (at < 0) {
                point_from_entry(&sum, q, z, digit < 0);
            } else if (at == i) {
                point_add(&sum, q, z, digit < 0);
            } else {
                point_double(&sum, at - i - 1);
                point_double_add(&sum, q, z, digit < 0);
            }
            at = i;
        }
    }
    point_double(&sum, at);
    point_store(out, &sum);
}

static void mul_wnaf(curve_point *out, const curve_input *in)
{
    interleave_var(out, &in->p, &in->k, NULL);
}

static void mul_double_wnaf(curve_point *out, const curve_input *in)
{
    interleave_var(out, &in->p, &in->l, &in->k);
}

#endif
