/* Constant-time k*p on an Edwards curve, by GLV-SAC in any of its forms. */
#ifndef CURVES_SAC_H
#define CURVES_SAC_H

#include "aligned.h"
#include "group.h"
#include "scan.h"

typedef struct {
    int dimension; /* the curve's, or 1 to leave its endomorphisms unused */
    int groups; /* of scalars, each with a table of its own: more than 1 is the partitioned form */
    int width;  /* digits in a column: more than 1 is the windowed form */
    bool extended; /* the recoding takes the signs, so the tables of the second half are images */
} sac_form;

enum { MAX_SAC_TABLE = 16, MAX_SAC_ENTRIES = 32 };

/* Entry u is bases[0], plus bases[j + 1] for each bit j of u. */
NOINLINE void digit_table(extended *r, const extended *bases, int count)
{
    point sum;
    entry base;
    r[0] = bases[0];
    for (int j = 1, made = 1; j < count; j++, made *= 2) {
        extended_entry(&base, &bases[j]);
        for (int i = 0; i < made; i++) {
            extended_add(&sum, &r[i], &base.numerators, &base.z, false);
            r[made + i] = *point_extend(&sum);
        }
    }
}

/* The sums that the columns of recode_sac() stand for. With several scalars, width is 1 or 2. */
NOINLINE void column_table(extended *r, const extended *bases, int count, int width)
{
    if (count == 1) {
        odd_multiples(r, bases, 1 << (width - 1));
    } else if (width == 1) {
        digit_table(r, bases, count);
    } else { /* two scalars: twice the upper digit, minus or plus the lower */
        extended digits[2];
        entry lower[2];
        point twice, sum;
        digit_table(digits, bases, 2);
        for (int u = 0; u < 2; u++)
            extended_entry(&lower[u], &digits[u]);
        for (int upper = 0; upper < 2; upper++) {
            twice.e = digits[upper];
            point_double(&twice, 1);
            point_extend(&twice);
            for (int u = 0; u < 4; u++) {
                if (u == upper) {
                    r[4 * upper + u] = digits[u];
                    continue;
                }
                extended_add(&sum, &twice.e, &lower[u & 1].numerators, &lower[u & 1].z, u < 2);
                r[4 * upper + u] = *point_extend(&sum);
            }
        }
    }
}

NOINLINE void column_entry(entry *r, const entry *table, int size, column digit)
{
    if (size % 8 == 0)
        scan(r, table, sizeof *r, (unsigned)size, 8, digit >> 1);
    else
        scan(r, table, sizeof *r, (unsigned)size, 2, digit >> 1);
    entry_negate_if(&r->numerators, limb_mask(digit));
}

/* Fills each group's table, and gives the entry of its first base. */
INLINE void sac_tables(entry *tables, entry *firsts, const curve_point *in,
                       const signed_integer *parts, sac_form form)
{
    const int count = form.dimension / form.groups, size = 1 << (form.width * count - 1);
    const int made = form.extended ? form.groups / 2 : form.groups;
    extended bases[CURVE_DIMENSION], sums[MAX_SAC_TABLE];
    point p;
    point_load(&p, in);
    if (form.dimension > 1)
        extended_bases(bases, &p, true);
    else
        bases[0] = *point_extend(&p);
    for (int j = 0; j < form.dimension && form.dimension > 1 && !form.extended; j++) {
        fe_negate_if(&bases[j].x, parts[j].negative);
        fe_negate_if(&bases[j].t, parts[j].negative);
    }
    for (int group = 0; group < form.groups; group++)
        extended_entry(&firsts[group], &bases[(ptrdiff_t)group * count]);
    for (int group = 0; group < made; group++) {
        column_table(sums, &bases[(ptrdiff_t)group * count], count, form.width);
        for (int i = 0; i < size; i++) {
            extended_entry(&tables[group * size + i], &sums[i]);
#if CURVE_DIMENSION > 1
            if (form.extended) {
                extended image;
                psi(&image, &sums[i]);
                extended_entry(&tables[(made + group) * size + i], &image);
            }
#endif
        }
    }
}

INLINE void sac_multiply(curve_point *out, const curve_input *in, sac_form form)
{
    const int count = form.dimension / form.groups, size = 1 << (form.width * count - 1);
    /* A scalar on its own needs no digit of padding. */
    // NOLINTNEXTLINE(bugprone-branch-clone): the two are equal for a curve with no endomorphism
    const int bits = form.dimension > 1 ? CURVE_PART_BITS : CURVE_R_BITS;
    const int digits = bits + (count > 1 ? 1 + form.extended : 0);
    const int steps = (digits + form.width - 1) / form.width;
    signed_integer parts[CURVE_DIMENSION] = {{in->k, 0}};
    integer scalars[CURVE_DIMENSION];
    entry tables[MAX_SAC_ENTRIES], firsts[CURVE_DIMENSION], q;
    column columns[CURVE_DIMENSION][MAX_COLUMNS];
    limb even[CURVE_DIMENSION];
    point sum;

    if (form.dimension > 1)
        split_scalar(parts, &in->k);
    sac_tables(tables, firsts, &in->p, parts, form);
    for (int j = 0; j < form.dimension; j++) {
        const limb negative = form.extended ? parts[j].negative : 0;
        limbs_negate_if(scalars[j].v, parts[j].magnitude.v, negative, INTEGER_LIMBS);
    }
    for (int group = 0; group < form.groups; group++) {
        integer *first = &scalars[(ptrdiff_t)group * count];
        even[group] = ~first->v[0];
        first->v[0] |= 1;
        recode_sac(columns[group], first, count, steps * form.width, form.width);
    }

    for (int step = steps - 1; step >= 0; step--) {
        for (int group = 0; group < form.groups; group++) {
            column_entry(&q, &tables[(ptrdiff_t)group * size], size, columns[group][step]);
            if (group == 0 && step == steps - 1) {
                point_from_entry(&sum, &q.numerators, &q.z, false);
                continue;
            }
            point_double(&sum, group == 0 ? form.width : 0);
            point_add(&sum, &q.numerators, &q.z, false);
        }
    }

    /* An even first scalar was made one more. The first of all bases is affine. */
    for (int group = 0; group < form.groups; group++) {
        point less = sum;
        point_add(&less, &firsts[group].numerators, group > 0 ? &firsts[group].z : NULL, true);
        select_bytes(&sum, mask_from_bit((uint32_t)even[group]), &less, &sum, sizeof sum);
    }
    point_store(out, &sum);
}

#define SAC_METHOD(name, ...)                                 \
    static void name(curve_point *out, const curve_input *in) \
    {                                                         \
        sac_multiply(out, in, (sac_form){__VA_ARGS__});       \
    }

#endif
