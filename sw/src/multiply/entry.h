/* The point that a digit names: an entry of a table, times a unit. */
#ifndef GLS254_MULTIPLY_ENTRY_H
#define GLS254_MULTIPLY_ENTRY_H

#include "multiply/digits.h"
#include "point/point.h"

INLINE void turn_by(affine *p, lane_mask zeta, lane_mask negate)
{
    affine a = *p, image;
    affine_zeta(&image, &a);
    gf_copy_if(&a.X, &image.X, zeta);
    gf_copy_if(&a.S, &image.S, zeta);
    gf_add_if(&a.S, &a.X, negate);
    *p = a;
}

/* Multiplies p by the digit's unit. */
STEP void turn(affine *p, lane_digit d)
{
    turn_by(p, lane_mask_from_bit(d / DIGIT_ZETA), lane_mask_from_bit(d / DIGIT_NEGATE));
}

/* The same for a public digit. On x86 a mispredicted branch costs more than the masks do. */
STEP void turn_var(affine *r, const affine *p, digit d)
{
#if defined(__x86_64__) && LANES == 1
    *r = *p;
    turn(r, d);
#else
    if (d & DIGIT_ZETA) {
        affine_zeta(r, p);
    } else {
        r->X = p->X;
        r->S = p->S;
    }
    if (d & DIGIT_NEGATE)
        gf_add(&r->S, &r->S, &r->X);
#endif
}

INLINE void entry_var(affine *r, const table_point table[], lane_digit d)
{
#if LANES > 1
    const void *places[LANES];
    UNROLL
    for (int lane = 0; lane < LANES; lane++)
        places[lane] = table[LANE(d, lane) & DIGIT_INDEX];
    affine_gather(r, places);
    turn(r, d);
#elif defined(WORD_BITS) /* its elements are in the stored form, and need no more alignment */
    turn_var(r, (const affine *)table[d & DIGIT_INDEX], d);
#else
    affine loaded;
    affine_load(&loaded, table[d & DIGIT_INDEX]);
    turn_var(r, &loaded, d);
#endif
}

/* In constant time, from a table of the backend's own points or else of `stored` ones. */
INLINE void entry(affine *r, const void *table, bool stored, uint32_t count, lane_digit d)
{
    lookup(r, table, count, d & DIGIT_INDEX);
    if (stored) {
        gf_import(&r->X);
        gf_import(&r->S);
    }
    turn(r, d);
}

#endif
