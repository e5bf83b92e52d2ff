/* Halve-and-add. Halving needs an affine point, so the base is halved and not the sum: each of
 * P/2, P/4 and so on goes into the bucket of its digit's magnitude. G's halves are stored. */
#ifndef BINARY_HALVING_H
#define BINARY_HALVING_H

#include "scale.h"
#include "terms.h"

enum { BUCKET_WIDTH = 5, BUCKETS = 1 << (BUCKET_WIDTH - 2) };

static affine generator_halves[CURVE_R_BITS + 1];
static scaling scalings[WAYS];

static void halving_set_up(const gf *x, const gf *y)
{
    static const integer r = {CURVE_R};
    for (int way = 0; way < WAYS; way++)
        scaling_set_up(&scalings[way], &r, (unsigned)row_length(way));
    descent base;
    descent_start(&base, x, y);
    for (int i = 0; i < row_length(false); i++) {
        generator_halves[i] = base.at;
        descent_halve(&base, 1);
    }
}

/* The top digit of a row then has the weight 1/2. */
INLINE void recode_for_halving(recoded *r, const integer *k, bool endomorphism)
{
    integer scaled;
    scale(&scaled, k, &scalings[endomorphism]);
    recode(r, &scaled, BUCKET_WIDTH, endomorphism);
}

INLINE bool has_digit(const recoded *k, int position)
{
    return (k->rows[0][position] | k->rows[k->count - 1][position]) != 0;
}

NOINLINE void fill_buckets(point buckets[], const recoded *k, int position, const affine *p)
{
    for (int row = 0; row < k->count; row++) {
        const int digit = k->rows[row][position]; // NOLINT(*-signed-char-misuse,cert-str34-c)
        if (digit != 0) {
            affine entry;
            signed_point(&entry, p, digit, row);
            point_add_affine(&buckets[odd_index(digit)], &entry);
        }
    }
}

/* k*G + l*(x, y). Either scalar may be NULL. */
NOINLINE void sum_by_halving(point *r, const integer *k, const integer *l, const gf *x, const gf *y,
                             bool endomorphism)
{
    const int top = row_length(endomorphism) - 1;
    point buckets[BUCKETS];
    recoded digits;
    for (int i = 0; i < BUCKETS; i++)
        buckets[i].form = NEUTRAL;

    if (k != NULL) {
        recode_for_halving(&digits, k, endomorphism);
        for (int i = top; i >= 0; i--)
            if (has_digit(&digits, i))
                fill_buckets(buckets, &digits, i, &generator_halves[top - i]);
    }
    if (l != NULL) {
        descent base;
        recode_for_halving(&digits, l, endomorphism);
        descent_start(&base, x, y);
        for (int i = top, reached = top; i >= 0; i--) {
            if (has_digit(&digits, i)) {
                descent_halve(&base, reached - i);
                reached = i;
                fill_buckets(buckets, &digits, i, &base.at);
            }
        }
    }

    /* B1 + 3*B3 + 5*B5 + ..., by running sums. */
    r->form = NEUTRAL;
    for (int i = BUCKETS - 1; i > 0; i--) {
        point_add(r, &buckets[i]);
        point_add(&buckets[i - 1], &buckets[i]);
    }
    point_double(r, 1);
    point_add(r, &buckets[0]);
}

#endif
