/* A scalar as rows of sparse digits, and the point that a digit picks. */
#ifndef BINARY_TERMS_H
#define BINARY_TERMS_H

#include "point.h"
#include "wnaf.h"

/* With room for zeros after the last digit, so that the row can be cut into equal pieces. */
typedef int8_t digit_row[WNAF_DIGITS + 15];

/* One row, or two of half the length. The endomorphism applies to the points of the second. */
typedef struct {
    digit_row rows[2];
    int count;
} recoded;

#ifdef CURVE_LATTICE
#include "split.h"

static const lattice curve_lattice = CURVE_LATTICE;
#endif

/* The most digits that a row has. */
INLINE int row_length(bool endomorphism)
{
    return endomorphism ? INTEGER_BITS / 2 : CURVE_R_BITS + 1;
}

INLINE void recode_row(digit_row row, const integer *k, bool negate, unsigned width)
{
    wnaf_var(row, k, negate, width);
    fill_bytes(row + WNAF_DIGITS, 0, sizeof(digit_row) - WNAF_DIGITS);
}

NOINLINE void recode(recoded *r, const integer *k, unsigned width, bool endomorphism)
{
    r->count = 1 + endomorphism;
#ifdef CURVE_LATTICE
    if (endomorphism) {
        signed_integer parts[2];
        split(parts, k, &curve_lattice, 2);
        for (int i = 0; i < 2; i++)
            recode_row(r->rows[i], &parts[i].magnitude, parts[i].negative != 0, width);
        return;
    }
#endif
    recode_row(r->rows[0], k, false, width);
}

/* Which of the odd numbers 1, 3, 5, ... is this digit's magnitude. */
INLINE int odd_index(int digit)
{
    return (digit < 0 ? -digit : digit) >> 1;
}

/* p with the sign of a digit from this row. */
INLINE void signed_point(affine *r, const affine *p, int digit, int row)
{
#ifdef CURVE_LATTICE
    if (row == 1) { /* (x, l) goes to (conj(x), conj(l) + u + 1) */
        gf_conjugate(&r->x, &p->x);
        gf_conjugate(&r->l, &p->l);
        gf_add_small(&r->l, &r->l, digit >= 0, 1);
        return;
    }
#endif
    (void)row;
    r->x = p->x;
    gf_add_bit(&r->l, &p->l, digit < 0);
}

#endif
