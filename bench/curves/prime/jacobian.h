/* The curve y^2 = x^3 + a*x + b in Jacobian coordinates, where a is -3, or -3*mu^2 if TWISTED is
 * set. The formulas and the order of their steps are those of Longa and Gebotys. Additions branch
 * on their exceptional cases, so nothing here is constant-time. The neutral point has z = 0. */
#ifndef CURVES_JACOBIAN_H
#define CURVES_JACOBIAN_H

#include "field.h"

#define COMPLETE_FORMULAS 0

typedef struct {
    fe x, y, z;
} point;

typedef struct {
    fe x, y;
} affine_entry;
typedef struct {
    fe z, zz, zzz;
} denominator;
typedef struct {
    affine_entry numerators;
    denominator z;
} entry;

/* 4M + 4S for each. Halving z saves the formula's other small factors. The doublings are merged:
 * each starts the next one's z^2 while its own last product is under way. If `same` is not NULL, it
 * gets the point before the last doubling, over the new z. */
INLINE void doublings(point *p, int count, affine_entry *same)
{
    fe zz, yy, slope, b, sum;
    if (count > 0)
        fe_square(&zz, &p->z);
    while (count-- > 0) {
        fe_square(&yy, &p->y);
#if TWISTED
        fe_times_mu(&zz, &zz);
#endif
        fe_add_sub(&sum, &slope, &p->x, &zz);
        fe_mul(&b, &p->x, &yy);
        fe_mul(&slope, &slope, &sum);
        fe_square(&yy, &yy);
        fe_three_halves(&slope, &slope);
        fe_mul(&p->z, &p->y, &p->z);
        fe_square(&p->x, &slope);
        if (count > 0)
            fe_square(&zz, &p->z);
        if (same != NULL)
            *same = (affine_entry){b, yy};
        fe_sub_two(&p->x, &p->x, &b, &b);
        fe_sub(&b, &b, &p->x);
        fe_mul(&b, &b, &slope);
        fe_sub(&p->y, &b, &yy);
    }
}

NOINLINE void point_double(point *p, int count)
{
    doublings(p, count, NULL);
}

NOINLINE void point_from_entry(point *r, const affine_entry *q, const denominator *z, bool negate)
{
    *r = (point){q->x, q->y, z != NULL ? z->z : FE_ONE};
    if (negate)
        fe_negate(&r->y, &r->y);
}

/* The start of p + q: the differences of x and y, and p, all over one z. */
typedef struct {
    fe dx, dy, z;
    affine_entry p;
} chord;

NOINLINE void start_chord(chord *r, const point *p, const affine_entry *q, const denominator *z,
                          bool subtract)
{
    fe zz, zzz;
    fe_square(&zz, &p->z);
    if (z != NULL) {
        fe_mul(&r->p.x, &p->x, &z->zz);
        fe_mul(&r->p.y, &p->y, &z->zzz);
        fe_mul(&r->z, &p->z, &z->z);
    } else {
        fe_copy(&r->p.x, &p->x);
        fe_copy(&r->p.y, &p->y);
        fe_copy(&r->z, &p->z);
    }
    fe_mul(&zzz, &zz, &p->z);
    fe_mul(&r->dx, &q->x, &zz);
    fe_mul(&r->dy, &q->y, &zzz);
    fe_sub(&r->dx, &r->dx, &r->p.x);
    if (subtract)
        fe_sub_two(&r->dy, &FE_ZERO, &r->dy, &r->p.y);
    else
        fe_sub(&r->dy, &r->dy, &r->p.y);
}

/* The sum's x. Moves c->p and c->z to the sum's z. */
NOINLINE void chord_x(fe *x, chord *c)
{
    fe square, cube;
    fe_square(&square, &c->dx);
    fe_square(x, &c->dy);
    fe_mul(&cube, &square, &c->dx);
    fe_mul(&c->p.x, &c->p.x, &square);
    fe_mul(&c->z, &c->z, &c->dx);
    fe_mul(&c->p.y, &c->p.y, &cube);
    fe_sub_two(x, x, &c->p.x, &c->p.x);
    fe_sub(x, x, &cube);
}

NOINLINE void end_chord(point *r, chord *c)
{
    chord_x(&r->x, c);
    fe_sub(&r->y, &c->p.x, &r->x);
    fe_mul(&r->y, &r->y, &c->dy);
    fe_copy(&r->z, &c->z);
    fe_sub(&r->y, &r->y, &c->p.y);
}

/* p + q or p - q, in 8M + 3S. z is q's denominator, which costs 3M more, or NULL for 1. */
NOINLINE void point_add(point *p, const affine_entry *q, const denominator *z, bool subtract)
{
    chord c;
    start_chord(&c, p, q, z, subtract);
    if (fe_is_zero_var(&p->z))
        point_from_entry(p, q, z, subtract);
    else if (fe_is_zero_var(&c.dx) && fe_is_zero_var(&c.dy))
        point_double(p, 1);
    else
        end_chord(p, &c);
}

/* 2p + q as p + (p + q), in 13M + 5S: the inner sum shares its z with p, and its y is not needed.
 */
NOINLINE void point_double_add(point *p, const affine_entry *q, const denominator *z, bool subtract)
{
    chord c;
    fe x;
    start_chord(&c, p, q, z, subtract);
    chord_x(&x, &c);
    fe_sub(&c.dx, &x, &c.p.x);
    if (fe_is_zero_var(&c.z) || fe_is_zero_var(&c.dx)) {
        point_double(p, 1);
        point_add(p, q, z, subtract);
        return;
    }
    fe_sub(&x, &c.p.x, &x);
    fe_mul(&c.dy, &c.dy, &x);
    fe_sub_two(&c.dy, &c.dy, &c.p.y, &c.p.y);
    end_chord(p, &c);
}

NOINLINE void point_entry(entry *r, const point *p)
{
    r->numerators = (affine_entry){p->x, p->y};
    r->z.z = p->z;
    fe_square(&r->z.zz, &p->z);
    fe_mul(&r->z.zzz, &r->z.zz, &p->z);
}

INLINE void point_from_affine(point *r, const fe *x, const fe *y)
{
    *r = (point){*x, *y, FE_ONE};
}

INLINE const fe *point_z(const point *p)
{
    return &p->z;
}

/* Multiplies z by `factor`, so the inverse of z gives affine coordinates. */
NOINLINE void point_affine(fe *x, fe *y, const point *p, const fe *factor)
{
    fe square;
    fe_square(&square, factor);
    fe_mul(y, &p->y, factor);
    fe_mul(x, &p->x, &square);
    fe_mul(y, y, &square);
}

INLINE void point_negate_if(point *p, limb condition)
{
    fe_negate_if(&p->y, condition);
}

#if CURVE_DIMENSION > 1
static void psi(affine_entry *r, const affine_entry *p);
#endif

/* The images of an affine p, in the order of split()'s parts. */
INLINE void point_bases(point r[CURVE_DIMENSION], const point *p)
{
    r[0] = *p;
#if CURVE_DIMENSION > 1
    affine_entry image;
    psi(&image, &(affine_entry){p->x, p->y});
    point_from_entry(&r[1], &image, NULL, false);
#endif
}

enum { TABLE_WIDTH = 5, TABLE_SIZE = 1 << (TABLE_WIDTH - 2) };

/* An inversion pays only in GF(p^2), where it costs a fifth as much. */
#define AFFINE_TABLES (P_BITS == 127)

/* The odd multiples of each image of an affine p, after Longa and Miri. Each addition leaves 2p
 * over the z of its sum, so the next has equal denominators. All then move to the last z, or to 1.
 */
NOINLINE void point_tables(entry tables[CURVE_DIMENSION][TABLE_SIZE], const point *p)
{
    point multiples[TABLE_SIZE], twice = *p;
    fe steps[TABLE_SIZE], factor = FE_ONE; /* steps[i] is z[i] / z[i - 1] */
    affine_entry first;
    doublings(&twice, 1, &first);
    multiples[0] = (point){first.x, first.y, twice.z};
    chord c = {.z = twice.z, .p = {twice.x, twice.y}};
    for (int i = 1; i < TABLE_SIZE; i++) {
        fe_sub(&c.dx, &multiples[i - 1].x, &c.p.x);
        fe_sub(&c.dy, &multiples[i - 1].y, &c.p.y);
        fe_copy(&steps[i], &c.dx);
        end_chord(&multiples[i], &c);
    }

    entry last;
    if (AFFINE_TABLES)
        fe_invert(&factor, &c.z);
    else
        point_entry(&last, &multiples[TABLE_SIZE - 1]);
    for (int i = TABLE_SIZE - 1; i >= 0; i--) {
        affine_entry *q = &tables[0][i].numerators;
        point_affine(&q->x, &q->y, &multiples[i], &factor);
        if (i > 0)
            fe_mul(&factor, &factor, &steps[i]);
        if (!AFFINE_TABLES)
            tables[0][i].z = last.z;
#if CURVE_DIMENSION > 1
        psi(&tables[1][i].numerators, q);
#endif
    }
}

#endif
