/* Splits a scalar along a curve's endomorphisms, by rounding in a reduced lattice basis. */
#ifndef CURVES_SPLIT_H
#define CURVES_SPLIT_H

#include "integer.h"

enum { MAX_DIMENSION = 4 };

/* initialisers.py writes these, and proves that each part is below 2^(256/dimension - 1). */
typedef struct {
    integer rounding[MAX_DIMENSION];             /* 2^256 times the coordinates of (1, 0, ...) */
    integer basis[MAX_DIMENSION][MAX_DIMENSION]; /* in two's complement */
} lattice;

typedef struct {
    integer magnitude;
    limb negative; /* a mask */
} signed_integer;

/* k = parts[0] + parts[1]*L modulo r, or in four dimensions the same with 1, L1, L2 and L1*L2. */
INLINE void split(signed_integer *parts, const integer *k, const lattice *from, int dimension)
{
    const int limbs = INTEGER_LIMBS / dimension; /* the parts are small, so the rest cancels */
    for (int j = 0; j < dimension; j++)
        parts[j] = (signed_integer){{{0}}, 0};
    for (int i = 0; i < limbs; i++)
        parts[0].magnitude.v[i] = k->v[i];

    for (int row = 0; row < dimension; row++) {
        limb product[2 * INTEGER_LIMBS], nearest[INTEGER_LIMBS], step[INTEGER_LIMBS];
        limbs_mul(product, INTEGER_LIMBS + limbs, k->v, from->rounding[row].v, INTEGER_LIMBS);
        const integer half = {{product[INTEGER_LIMBS - 1] >> (LIMB_BITS - 1)}};
        limbs_add(nearest, product + INTEGER_LIMBS, half.v, limbs);
        for (int j = 0; j < dimension; j++) {
            limbs_mul(step, limbs, nearest, from->basis[row][j].v, limbs);
            limbs_sub(parts[j].magnitude.v, parts[j].magnitude.v, step, limbs);
        }
    }

    for (int j = 0; j < dimension; j++) {
        limb *part = parts[j].magnitude.v;
        parts[j].negative = limb_mask(part[limbs - 1] >> (LIMB_BITS - 1));
        limbs_negate_if(part, part, parts[j].negative, limbs);
    }
}

#endif
