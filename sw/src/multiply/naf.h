/* The verification sum s*G - (c0 + c1*mu)*Q, in variable time (section 3.2 of the paper).
 *
 * The two halves of s are cut again at bit 64, so six strings of sparse digits share one run of at
 * most 64 doublings. The formulas are complete, so inputs that an adversary chose need no care. */
#ifndef GLS254_MULTIPLY_NAF_H
#define GLS254_MULTIPLY_NAF_H

#include "multiply/odd_multiples.h"
#include "multiply/recode.h"

enum { NAF_LENGTH = 64, NAF_GENERATOR_WIDTH = 8, NAF_KEY_WIDTH = 4 };

/* The point 2^doublings * sum. Doublings wait for the next addition, to be done in one run. */
typedef struct {
    point *sum;
    unsigned doublings;
    bool started;
} running_sum;

INLINE int naf_index(int digit)
{
    return (digit < 0 ? -digit : digit) / 2;
}

NOINLINE void naf_subtract_key(running_sum *total, const point multiples[], int digit)
{
    point term = multiples[naf_index(digit)];
    if (digit > 0)
        point_negate(&term);
    if (total->started)
        point_double_add(total->sum, total->doublings, &term);
    else
        *total->sum = term;
    *total = (running_sum){total->sum, 0, true};
}

NOINLINE void naf_add_generator(running_sum *total, const table_point table[], int digit, bool zeta)
{
    affine term = *(const affine *)table[naf_index(digit)];
    if (zeta)
        affine_zeta_if(&term, MASK_TRUE);
    if (digit < 0)
        affine_negate_if(&term, MASK_TRUE);
    if (total->started)
        point_double_add_affine(total->sum, total->doublings, &term);
    else
        point_from_affine(total->sum, &term);
    *total = (running_sum){total->sum, 0, true};
}

/* q = s*G - (c0 + c1*mu)*q, where c holds the little-endian 64-bit integers c0 and c1. */
NOINLINE void verification_sum_var(point *q, const scalar *s, const uint8_t c[16])
{
    half_scalar s_halves[2];
    int8_t s_digits[2][2 * NAF_LENGTH], c_digits[2][NAF_LENGTH + 1];
    gls254_mod_split(s_halves, s);
    for (size_t half = 0; half < 2; half++) {
        half_scalar c_half = {{0}};
        copy_bytes(&c_half, c + 8 * half, 8);
        gls254_recode_naf_var(c_digits[half], NAF_LENGTH + 1, &c_half, NAF_KEY_WIDTH);
        gls254_recode_naf_var(s_digits[half], 2 * NAF_LENGTH, &s_halves[half], NAF_GENERATOR_WIDTH);
    }

    point multiples[2][ODD_MULTIPLES];
    point_odd_multiples(multiples[0], q);
    for (int i = 0; i < ODD_MULTIPLES; i++)
        point_zeta(&multiples[1][i], &multiples[0][i]);

    running_sum total = {q, 0, false};
    for (int j = NAF_LENGTH; j >= 0; j--) {
        total.doublings++;
        UNROLL
        for (int half = 0; half < 2; half++) {
            if (c_digits[half][j] != 0)
                naf_subtract_key(&total, multiples[half], c_digits[half][j]);
            UNROLL
            for (int part = 0; part < 2; part++) {
                const int8_t *digits = s_digits[half] + (part == 0 ? 0 : NAF_LENGTH);
                if (j < NAF_LENGTH && digits[j] != 0)
                    naf_add_generator(&total, gls254_table_naf[part], digits[j], half == 1);
            }
        }
    }
    if (total.started)
        point_double(q, q, total.doublings);
    else
        point_neutral(q);
}

#endif
