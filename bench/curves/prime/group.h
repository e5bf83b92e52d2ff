/* What every method needs, over the points of edwards.h or jacobian.h. */
#ifndef CURVES_GROUP_H
#define CURVES_GROUP_H

#include "split.h"

static const integer ORDER = {CURVE_R};

INLINE void generator(point *r)
{
    static const fe x = {CURVE_GX}, y = {CURVE_GY};
    point_from_affine(r, &x, &y);
}

INLINE void point_load(point *r, const curve_point *in)
{
    fe x, y;
    fe_load(&x, &in->x);
    fe_load(&y, &in->y);
    point_from_affine(r, &x, &y);
}

NOINLINE void point_store(curve_point *out, const point *p)
{
    fe inverse, x, y;
    fe_invert(&inverse, point_z(p));
    point_affine(&x, &y, p, &inverse);
    fe_store(&out->x, &x);
    fe_store(&out->y, &y);
}

NOINLINE void split_scalar(signed_integer *restrict parts, const integer *k)
{
#if CURVE_DIMENSION > 1
    static const lattice from = CURVE_LATTICE;
    split(parts, k, &from, CURVE_DIMENSION);
#else
    parts[0].magnitude = *k;
    parts[0].negative = 0;
#endif
}

enum { MAX_BATCH = 32 };

/* For the generator's tables, with one inversion. */
NOINLINE void affine_entries(affine_entry *r, const point *points, int count)
{
    fe before[MAX_BATCH], inverse = FE_ONE;
    for (int i = 0; i < count; i++) {
        before[i] = inverse;
        fe_mul(&inverse, &inverse, point_z(&points[i]));
    }
    fe_invert(&inverse, &inverse);
    for (int i = count - 1; i >= 0; i--) {
        fe x, y;
        point affine;
        entry whole;
        fe_mul(&before[i], &before[i], &inverse);
        fe_mul(&inverse, &inverse, point_z(&points[i]));
        point_affine(&x, &y, &points[i], &before[i]);
        point_from_affine(&affine, &x, &y);
        point_entry(&whole, &affine);
        r[i] = whole.numerators;
    }
}

#endif
