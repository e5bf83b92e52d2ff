/* k*G by the mLSB-set comb of Faz-Hernandez, Longa and Sanchez. It is constant-time if the curve's
 * formulas are complete. If they are not, it reads its entries directly. */
#ifndef CURVES_COMB_H
#define CURVES_COMB_H

#include "aligned.h"
#include "group.h"
#include "scan.h"

/* The paper's w and v, and its v tables of 2^(w - 1) points. One more point is for the carry. */
typedef struct {
    int rows, tables;
    affine_entry *points;
} comb;

#define COMB(w, v) {w, v, (affine_entry[((v) << ((w) - 1)) + 1]){0}}

/* The paper's choice for 6 KB, and the curve's own for speed. */
static const comb SMALL_COMB = COMB(5, 4), LARGE_COMB = COMB(6, LARGE_COMB_TABLES);

INLINE int comb_steps(const comb *c)
{
    return (CURVE_R_BITS + c->rows * c->tables - 1) / (c->rows * c->tables);
}

NOINLINE void set_up_comb(const comb *c)
{
    const int size = 1 << (c->rows - 1);
    static point teeth[6 * LARGE_COMB_TABLES]; /* G times each power of 2^steps */
    point batch[MAX_BATCH], p;
    generator(&p);
    for (int i = 0; i < c->rows * c->tables; i++) {
        teeth[i] = p;
        point_double(&p, comb_steps(c));
    }
    affine_entries(&c->points[(ptrdiff_t)c->tables * size], &p, 1);
    for (int table = 0; table < c->tables; table++) {
        batch[0] = teeth[table];
        for (int row = 1, made = 1; row < c->rows; row++, made *= 2) {
            entry tooth;
            point_entry(&tooth, &teeth[row * c->tables + table]);
            for (int i = 0; i < made; i++) {
                batch[made + i] = batch[i];
                point_add(&batch[made + i], &tooth.numerators, &tooth.z, false);
            }
        }
        affine_entries(&c->points[(ptrdiff_t)table * size], batch, size);
    }
}

#if COMPLETE_FORMULAS
NOINLINE void comb_entry(affine_entry *r, const affine_entry *table, int size, column digit)
{
    scan(r, table, sizeof *r, (unsigned)size, 16, digit >> 1);
    entry_negate_if(r, limb_mask(digit));
}
#endif

INLINE void comb_multiply(curve_point *out, const integer *k, const comb *c)
{
    const int size = 1 << (c->rows - 1), steps = comb_steps(c);
    const limb even = limb_mask(~k->v[0]);
    integer odd;
    column columns[MAX_COLUMNS];
    point sum;
    limbs_sub(odd.v, ORDER.v, k->v, INTEGER_LIMBS);
    limbs_select(odd.v, even, odd.v, k->v, INTEGER_LIMBS);
    const limb carry = recode_comb(columns, &odd, c->rows, steps * c->tables);

    for (int step = steps - 1; step >= 0; step--) {
        for (int table = 0; table < c->tables; table++) {
            const column digit = columns[table * steps + step];
#if COMPLETE_FORMULAS
            affine_entry chosen, *q = &chosen;
            const bool subtract = false;
            comb_entry(q, &c->points[(ptrdiff_t)table * size], size, digit);
#else
            const affine_entry *q = &c->points[table * size + digit / 2];
            const bool subtract = digit & 1;
#endif
            if (table > 0)
                point_add(&sum, q, NULL, subtract);
            else if (step < steps - 1)
                point_double_add(&sum, q, NULL, subtract);
            else
                point_from_entry(&sum, q, NULL, subtract);
        }
    }

    if (CURVE_R_BITS % (c->rows * c->tables) == 0) { /* or else there is never a carry */
        point more = sum;
        point_add(&more, &c->points[(ptrdiff_t)c->tables * size], NULL, false);
        select_bytes(&sum, mask_from_bit((uint32_t)carry), &more, &sum, sizeof sum);
    }
    point_negate_if(&sum, even);
    point_store(out, &sum);
}

static void mulgen_small_comb(curve_point *out, const curve_input *in)
{
    comb_multiply(out, &in->k, &SMALL_COMB);
}

static void mulgen_large_comb(curve_point *out, const curve_input *in)
{
    comb_multiply(out, &in->k, &LARGE_COMB);
}

#endif
