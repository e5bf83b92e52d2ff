/* Addition. M and S count products and squares in GF(2^254).
 *
 * The formulas leave a factor beta out of S, Z and T. Putting it back costs little, but there is a
 * free way too: if one operand is given with S and T divided by beta, an `addend`, then the sum
 * that comes out is an ordinary point, only scaled by 1/beta. */
#ifndef GLS254_POINT_ADD_H
#define GLS254_POINT_ADD_H

#include "point/point.h"

/* The point (X : beta*S : Z : beta*T). */
typedef struct {
    point part;
} addend;

/* A sum before its last three products: (X : beta*(e*Z + X*f) : beta*Z : beta*X*Z). */
typedef struct {
    gf X, Z, e, f;
    gf TT; /* the product of the operands' T */
} sum_terms;

/* The first 5M + 2S of p + (x2:s2:z2:t2). If z2 is NULL it is 1, which saves 1M. */
STEP void add_terms(sum_terms *r, const point *p, const gf *x2, const gf *s2, const gf *z2,
                    const gf *t2)
{
    gf a, b, XX, ZZ, SS;
    gf_mul(&XX, &p->X, x2);
    if (z2 != NULL)
        gf_mul(&ZZ, &p->Z, z2);
    gf_mul(&r->TT, &p->T, t2);
    gf_add(&a, &p->S, &p->T);
    gf_add(&b, s2, t2);
    gf_mul(&a, &a, &b);
    gf_square(&r->f, &XX);
    gf_mul(&SS, &p->S, s2);
    gf_square(&ZZ, z2 != NULL ? &ZZ : &p->Z);
    gf_add(&r->Z, &ZZ, &r->f);
    gf_add(&r->X, &a, &SS);
    gf_add_times_u2(&r->e, &SS, &r->TT);
}

INLINE void add_point_terms(sum_terms *r, const point *p, const point *q)
{
    add_terms(r, p, &q->X, &q->S, &q->Z, &q->T);
}

INLINE void add_affine_terms(sum_terms *r, const point *p, const affine *q)
{
    add_terms(r, p, &q->X, &q->S, NULL, &q->X);
}

/* The last 3M of a sum in which one operand was an addend. */
STEP void finish_addend_sum(point *r, const sum_terms *sum)
{
    gf_mul_add(&r->S, &sum->e, &sum->Z, &sum->X, &sum->f);
    gf_mul(&r->T, &sum->X, &sum->Z);
    r->X = sum->X;
    r->Z = sum->Z;
}

/* The last 3M of a sum of ordinary points. */
STEP void finish_sum(point *r, const sum_terms *sum)
{
    gf_mul_add(&r->S, &sum->e, &sum->Z, &sum->X, &sum->f);
    gf_mul_beta(&r->S, &r->S);
    gf_mul_beta(&r->Z, &sum->Z);
    gf_mul(&r->T, &sum->X, &r->Z);
    r->X = sum->X;
}

/* 8M + 2S */
NOINLINE void point_add(point *r, const point *p, const point *q)
{
    sum_terms sum;
    add_point_terms(&sum, p, q);
    finish_sum(r, &sum);
}

/* 7M + 2S */
INLINE void point_add_affine(point *r, const point *p, const affine *q)
{
    sum_terms sum;
    add_affine_terms(&sum, p, q);
    finish_sum(r, &sum);
}

/* 8M + 2S */
NOINLINE void addend_add(point *r, const addend *p, const point *q)
{
    sum_terms sum;
    add_point_terms(&sum, &p->part, q);
    finish_addend_sum(r, &sum);
}

/* 7M + 2S */
INLINE void addend_add_affine(point *r, const addend *p, const affine *q)
{
    sum_terms sum;
    add_affine_terms(&sum, &p->part, q);
    finish_addend_sum(r, &sum);
}

INLINE void point_from_addend(point *r, const addend *p)
{
    r->X = p->part.X;
    r->Z = p->part.Z;
    gf_mul_beta(&r->S, &p->part.S);
    gf_mul_beta(&r->T, &p->part.T);
}

/* 5M + 1S: with both Z = 1, the products of the X and of the T are the same. */
NOINLINE void affine_add(addend *out, const affine *p, const affine *q)
{
    point *r = &out->part;
    gf a, b, XX, SS, f;
    gf_add(&a, &p->S, &p->X);
    gf_add(&b, &q->S, &q->X);
    gf_mul(&a, &a, &b);
    gf_mul(&XX, &p->X, &q->X);
    gf_mul(&SS, &p->S, &q->S);
    gf_square(&f, &XX);

    gf_add(&r->X, &a, &SS);
    gf_add_times_u2(&a, &a, &XX);
    gf_mul(&a, &a, &f);
    gf_add(&a, &a, &SS);
    gf_add_times_u2(&r->S, &a, &XX);
    gf_add_small(&f, &f, 1, 0);
    gf_mul(&r->T, &r->X, &f);
    gf_mul_beta(&r->Z, &f);
}

/* Turns the terms of p + q into those of p - q, for 1M. Z and f stay as they are. */
INLINE void terms_of_difference(sum_terms *sum, const point *p, const point *q)
{
    gf ST;
    gf_mul(&ST, &p->S, &q->T);
    gf_add(&sum->e, &sum->e, &ST);
    gf_add(&sum->X, &sum->X, &sum->TT);
}

/* Keeps the terms X and e of a sum in the place of its affine form, until Z has been inverted. */
INLINE void park_terms(affine *r, const sum_terms *sum)
{
    r->X = sum->X;
    r->S = sum->e;
}

/* Turns parked terms into the affine sum, for 3M, given beta*f and 1/(beta*Z). */
STEP void finish_affine_sum(affine *r, const gf *beta_f, const gf *inverse)
{
    gf t;
    gf_mul(&r->X, &r->X, inverse);
    gf_mul(&t, beta_f, &r->X);
    gf_add(&t, &t, &r->S);
    gf_mul(&r->S, &t, inverse);
}

#endif
