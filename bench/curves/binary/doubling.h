/* Double-and-add: all rows of digits share one chain of doublings, from the top digit down. */
#ifndef BINARY_DOUBLING_H
#define BINARY_DOUBLING_H

#include "terms.h"

#define ODD_MULTIPLES(width) (1 << ((width) - 2))

/* For k*G, a row is cut into pieces with a table each. Together those have about the size of the
 * library's comb on the same machine. */
#ifdef CURVES_ZBC
enum { PIECE_WIDTH = 6 };
#else
enum { PIECE_WIDTH = 8 };
#endif
enum { PIECES_OF_ROW = 10, POINT_WIDTH = 5, GENERATOR_WIDTH = 8 };

/* P, 3P, 5P and so on, with one inversion. `scratch` has as many points. */
NOINLINE void odd_multiples(affine table[], point scratch[], const point *p, int count)
{
    point twice = *p;
    point_double(&twice, 1);
    scratch[0] = *p;
    table[0].x = p->Z; /* for now, the product of every Z so far */
    for (int i = 1; i < count; i++) {
        scratch[i] = scratch[i - 1];
        point_add(&scratch[i], &twice);
        gf_mul(&table[i].x, &table[i - 1].x, &scratch[i].Z);
    }
    gf rest, inverse;
    gf_invert_var(&rest, &table[count - 1].x);
    for (int i = count - 1; i >= 0; i--) {
        if (i > 0) {
            gf_mul(&inverse, &rest, &table[i - 1].x);
            gf_mul(&rest, &rest, &scratch[i].Z);
        } else {
            inverse = rest;
        }
        gf_mul(&table[i].x, &scratch[i].X, &inverse);
        gf_mul(&table[i].l, &scratch[i].L, &inverse);
    }
}

typedef struct {
    const int8_t *digits;
    const affine *table;
    int row;
} term;

/* The terms of k's digits from `start` on. Returns the end of the list. */
INLINE term *list_terms(term *next, const recoded *k, int start, const affine *table)
{
    for (int row = 0; row < k->count; row++)
        *next++ = (term){k->rows[row] + start, table, row};
    return next;
}

NOINLINE void sum_of_terms(point *sum, const term *terms, const term *end, int length)
{
    int doublings = 0; /* that are still owed */
    sum->form = NEUTRAL;
    for (int i = length - 1; i >= 0; i--) {
        doublings++;
        for (const term *t = terms; t < end; t++) {
            const int digit = t->digits[i]; // NOLINT(*-signed-char-misuse,cert-str34-c)
            if (digit == 0)
                continue;
            affine entry;
            signed_point(&entry, &t->table[odd_index(digit)], digit, t->row);
            if (doublings > 1)
                point_double(sum, doublings - 1);
            if (doublings > 0)
                point_double_add(sum, &entry);
            else
                point_add_affine(sum, &entry);
            doublings = 0;
        }
    }
    point_double(sum, doublings);
}

static affine generator_multiples[ODD_MULTIPLES(GENERATOR_WIDTH)];
static affine piece_multiples[WAYS][PIECES_OF_ROW][ODD_MULTIPLES(PIECE_WIDTH)];

INLINE int piece_length(bool endomorphism)
{
    return (row_length(endomorphism) + PIECES_OF_ROW - 1) / PIECES_OF_ROW;
}

static void doubling_set_up(const gf *x, const gf *y)
{
    point scratch[ODD_MULTIPLES(GENERATOR_WIDTH)], base;
    for (int way = 0; way < WAYS; way++) {
        point_from_xy(&base, x, y);
        for (int i = 0; i < PIECES_OF_ROW; i++) {
            odd_multiples(piece_multiples[way][i], scratch, &base, ODD_MULTIPLES(PIECE_WIDTH));
            point_double(&base, piece_length(way));
        }
    }
    point_from_xy(&base, x, y);
    odd_multiples(generator_multiples, scratch, &base, ODD_MULTIPLES(GENERATOR_WIDTH));
}

/* k*G */
NOINLINE void fixed_base_by_doubling(point *r, const integer *k, bool endomorphism)
{
    const int length = piece_length(endomorphism);
    recoded digits;
    term terms[2 * PIECES_OF_ROW], *end = terms;
    recode(&digits, k, PIECE_WIDTH, endomorphism);
    for (int i = 0; i < PIECES_OF_ROW; i++)
        end = list_terms(end, &digits, i * length, piece_multiples[endomorphism][i]);
    sum_of_terms(r, terms, end, length);
}

/* k*G + l*(x, y). k may be NULL. */
NOINLINE void sum_by_doubling(point *r, const integer *k, const integer *l, const gf *x,
                              const gf *y, bool endomorphism)
{
    affine table[ODD_MULTIPLES(POINT_WIDTH)];
    point scratch[ODD_MULTIPLES(POINT_WIDTH)];
    recoded digits[2];
    term terms[4];
    point_from_xy(r, x, y);
    odd_multiples(table, scratch, r, ODD_MULTIPLES(POINT_WIDTH));
    recode(&digits[0], l, POINT_WIDTH, endomorphism);
    term *end = list_terms(terms, &digits[0], 0, table);
    if (k != NULL) {
        recode(&digits[1], k, GENERATOR_WIDTH, endomorphism);
        end = list_terms(end, &digits[1], 0, generator_multiples);
    }
    sum_of_terms(r, terms, end, row_length(endomorphism));
}

#endif
