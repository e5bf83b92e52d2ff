/* The twisted Edwards curve a*x^2 + y^2 = 1 + d*x^2*y^2, where a is -1, or -mu if TWISTED is set.
 *
 * The additions are the unified ones of Hisil, Wong, Carter and Dawson. With d*T kept in the table
 * they cost what the papers' dedicated ones do, and have no exception among points of odd order.
 * Neighbouring operations are independent wherever the formula allows it. */
#ifndef CURVES_EDWARDS_H
#define CURVES_EDWARDS_H

#include "field.h"

#define COMPLETE_FORMULAS 1

/* x*y = t*z */
typedef struct {
    fe x, y, z, t;
} extended;

/* t is left as the product of e.t and t_factor, since a doubling has no use for it. */
typedef struct {
    extended e;
    fe t_factor;
} point;

/* A point to add: (y + x, y - x, 2*d*t) and 2*z, or if TWISTED (x, y, d*t) and z. */
typedef struct {
    fe u, v, t;
} affine_entry;
typedef fe denominator;
typedef struct {
    affine_entry numerators;
    denominator z;
} entry;

static const fe COEFFICIENT_D = {CURVE_D};

/* 3M + 4S for each. All four coordinates come out negated, which lets the sums be merged. */
NOINLINE void point_double(point *p, int count)
{
    extended *e = &p->e;
    fe xx, yy, zz, f, g;
    for (; count > 0; count--) {
        fe_sub(&f, &e->x, &e->y);
        fe_square(&xx, &e->x);
        fe_square(&yy, &e->y);
        fe_square(&zz, &e->z);
        fe_square(&f, &f);
#if TWISTED
        fe_sub_two(&e->t, &f, &xx, &yy);
        fe_times_mu(&xx, &xx);
        fe_add_sub(&p->t_factor, &g, &xx, &yy);
#else
        fe_add_sub(&p->t_factor, &g, &xx, &yy);
        fe_sub(&e->t, &f, &p->t_factor);
#endif
        fe_add_two(&f, &g, &zz, &zz);
        fe_mul(&e->y, &g, &p->t_factor);
        fe_mul(&e->x, &e->t, &f);
        fe_mul(&e->z, &g, &f);
    }
}

/* r = p + q, or p - q. z is q's denominator, or NULL for 1. p may be r's own. */
NOINLINE void extended_add(point *r, const extended *p, const affine_entry *q, const denominator *z,
                           bool subtract)
{
    fe a, b, c, d, f, g;
#if TWISTED
    fe_add(&f, &p->x, &p->y);
    if (subtract)
        fe_sub(&g, &q->v, &q->u);
    else
        fe_add(&g, &q->v, &q->u);
    fe_mul(&a, &p->x, &q->u);
    fe_mul(&b, &p->y, &q->v);
    fe_mul(&c, &p->t, &q->t);
    fe_mul(&f, &f, &g);
    if (z != NULL)
        fe_mul(&d, &p->z, z);
    if (subtract)
        fe_negate(&a, &a);
    fe_times_mu(&g, &a);
    fe_sub_two(&r->e.t, &f, &a, &b);
    fe_add(&r->t_factor, &b, &g);
    fe_add_sub(subtract ? &f : &g, subtract ? &g : &f, z != NULL ? &d : &p->z, &c);
#else
    fe_add_sub(&b, &a, &p->y, &p->x);
    if (z != NULL)
        fe_mul(&d, &p->z, z);
    else
        fe_add(&d, &p->z, &p->z);
    fe_mul(&c, &p->t, &q->t);
    fe_mul(&a, &a, subtract ? &q->u : &q->v);
    fe_mul(&b, &b, subtract ? &q->v : &q->u);
    fe_add_sub(subtract ? &f : &g, subtract ? &g : &f, &d, &c);
    fe_add_sub(&r->t_factor, &r->e.t, &b, &a);
#endif
    fe_mul(&r->e.z, &f, &g);
    fe_mul(&r->e.x, &r->e.t, &f);
    fe_mul(&r->e.y, &r->t_factor, &g);
}

/* Leaves p fit only to be read through the result, or doubled. */
INLINE extended *point_extend(point *p)
{
    fe_mul(&p->e.t, &p->e.t, &p->t_factor);
    return &p->e;
}

INLINE void point_add(point *p, const affine_entry *q, const denominator *z, bool subtract)
{
    extended_add(p, point_extend(p), q, z, subtract);
}

/* 2p + q. The doubling hands the factors of t to the addition. */
INLINE void point_double_add(point *p, const affine_entry *q, const denominator *z, bool subtract)
{
    point_double(p, 1);
    point_add(p, q, z, subtract);
}

NOINLINE void extended_entry(entry *r, const extended *p)
{
    affine_entry *q = &r->numerators;
    fe_mul(&q->t, &p->t, &COEFFICIENT_D);
#if TWISTED
    fe_copy(&q->u, &p->x);
    fe_copy(&q->v, &p->y);
    fe_copy(&r->z, &p->z);
#else
    fe_add_sub(&q->u, &q->v, &p->y, &p->x);
    fe_add(&r->z, &p->z, &p->z);
    fe_add(&q->t, &q->t, &q->t);
#endif
}

INLINE void point_entry(entry *r, const point *p)
{
    point copy = *p;
    extended_entry(r, point_extend(&copy));
}

INLINE void entry_negate_if(affine_entry *q, limb condition)
{
#if TWISTED
    fe_negate_if(&q->u, condition);
#else
    fe_swap_if(&q->u, &q->v, condition);
#endif
    fe_negate_if(&q->t, condition);
}

INLINE void point_from_affine(point *r, const fe *x, const fe *y)
{
    *r = (point){{*x, *y, FE_ONE, *x}, *y};
}

NOINLINE void point_from_entry(point *r, const affine_entry *q, const denominator *z, bool negate)
{
    extended *e = &r->e;
#if TWISTED
    e->t = q->u;
    r->t_factor = q->v;
    z = z != NULL ? z : &FE_ONE;
#else
    static const fe two = {{2}};
    fe_add_sub(&r->t_factor, &e->t, &q->u, &q->v);
    z = z != NULL ? z : &two;
#endif
    if (negate)
        fe_negate(&e->t, &e->t);
    fe_mul(&e->x, &e->t, z);
    fe_mul(&e->y, &r->t_factor, z);
    fe_square(&e->z, z);
}

INLINE const fe *point_z(const point *p)
{
    return &p->e.z;
}

/* `inverse` is that of z. */
INLINE void point_affine(fe *x, fe *y, const point *p, const fe *inverse)
{
    fe_mul(x, &p->e.x, inverse);
    fe_mul(y, &p->e.y, inverse);
}

INLINE void point_negate_if(point *p, limb condition)
{
    fe_negate_if(&p->e.x, condition);
    fe_negate_if(&p->e.t, condition);
}

/* p, 3p, 5p, ... */
NOINLINE void odd_multiples(extended *r, const extended *p, int count)
{
    point sum = {.e = *p};
    entry twice;
    point_double(&sum, 1);
    extended_entry(&twice, point_extend(&sum));
    r[0] = *p;
    for (int i = 1; i < count; i++) {
        extended_add(&sum, &r[i - 1], &twice.numerators, &twice.z, false);
        r[i] = *point_extend(&sum);
    }
}

/* A curve with endomorphisms defines them. The first doubles the dimension, and psi does again. */
#if CURVE_DIMENSION > 1
static void psi(extended *r, const extended *p);
#endif
#if CURVE_DIMENSION > 2
static void phi_of_affine(extended *r, const extended *p);
#endif

/* The images of an affine p, in the order of split()'s parts. Only the first half are made, unless
 * `all` is set: the others are psi of these. */
NOINLINE void extended_bases(extended *r, const point *p, bool all)
{
    point copy = *p;
    r[0] = *point_extend(&copy);
#if CURVE_DIMENSION > 2
    phi_of_affine(&r[1], &r[0]);
#endif
#if CURVE_DIMENSION > 1
    for (int j = 0; all && j < CURVE_DIMENSION / 2; j++)
        psi(&r[CURVE_DIMENSION / 2 + j], &r[j]);
#endif
    (void)all;
}

INLINE void point_bases(point r[CURVE_DIMENSION], const point *p)
{
    extended bases[CURVE_DIMENSION];
    extended_bases(bases, p, true);
    for (int j = 0; j < CURVE_DIMENSION; j++)
        r[j] = (point){bases[j], FE_ONE};
}

enum { TABLE_WIDTH = CURVE_DIMENSION == 4 ? 4 : 5, TABLE_SIZE = 1 << (TABLE_WIDTH - 2) };
#define AFFINE_TABLES 0

/* The odd multiples of each image of an affine p. */
NOINLINE void point_tables(entry tables[CURVE_DIMENSION][TABLE_SIZE], const point *p)
{
    enum { MADE = (CURVE_DIMENSION + 1) / 2 };
    extended bases[MADE], multiples[TABLE_SIZE];
    extended_bases(bases, p, false);
    for (int j = 0; j < MADE; j++) {
        odd_multiples(multiples, &bases[j], TABLE_SIZE);
        for (int i = 0; i < TABLE_SIZE; i++) {
            extended_entry(&tables[j][i], &multiples[i]);
#if CURVE_DIMENSION > 1
            extended image;
            psi(&image, &multiples[i]);
            extended_entry(&tables[MADE + j][i], &image);
#endif
        }
    }
}

#endif
