/* Points of odd order on y^2 + xy = x^3 + ax^2 + b, as x and the slope l = x + y/x. The formulas
 * are those of Oliveira, Lopez, Aranha and Rodriguez-Henriquez's lambda coordinates: they need no
 * b, and halving works in the same form. All take variable time.
 *
 * A curve's file first defines the field, with gf_add_a(), gf_add_times_a(), gf_root() and
 * gf_slope_var(). */
#ifndef BINARY_POINT_H
#define BINARY_POINT_H

typedef struct {
    gf x, l;
} affine;

/* x = X/Z and l = L/Z, unless it is neutral. */
typedef struct {
    gf X, L, Z;
    enum { NEUTRAL, Z_IS_ONE, GENERAL } form;
} point;

INLINE void point_from_affine(point *r, const affine *p)
{
    r->X = p->x;
    r->L = p->l;
    gf_add_bit(&r->Z, &(gf){0}, 1);
    r->form = Z_IS_ONE;
}

INLINE void point_from_xy(point *r, const gf *x, const gf *y)
{
    gf_square(&r->X, x);
    gf_add(&r->L, &r->X, y);
    r->Z = *x;
    r->form = GENERAL;
}

/* What both kinds of doubling start with: T = L^2 + LZ + aZ^2. */
typedef struct {
    gf LL, LZ, ZZ, T, XXZZ;
} tangent;

INLINE void find_tangent(tangent *r, const point *p)
{
    gf_mul(&r->LZ, &p->L, &p->Z);
    gf_square(&r->LL, &p->L);
    gf_square(&r->ZZ, &p->Z);
    gf_mul(&r->XXZZ, &p->X, &p->Z);
    gf_add(&r->T, &r->LL, &r->LZ);
    gf_add_times_a(&r->T, &r->T, &r->ZZ);
    gf_square(&r->XXZZ, &r->XXZZ);
}

/* 4M + 4S each. */
NOINLINE void point_double(point *p, int count)
{
    if (p->form == NEUTRAL)
        return;
    for (; count > 0; count--) {
        tangent t;
        gf sum;
        find_tangent(&t, p);
        gf_mul(&t.LZ, &t.T, &t.LZ);
        gf_mul(&p->Z, &t.T, &t.ZZ);
        gf_square(&p->X, &t.T);
        gf_add(&sum, &t.XXZZ, &p->X);
        gf_add(&sum, &sum, &t.LZ);
        gf_add(&p->L, &sum, &p->Z);
        p->form = GENERAL;
    }
}

/* p += q, from x1 and x2, their x over a common denominator, and A, the sum of their l over it.
 * q's own denominator is Z2, or 1 if that is NULL. */
INLINE void finish_sum(point *p, const gf *x1, const gf *x2, const gf *A, const gf *Z2)
{
    gf B, Ax1, Ax2, AB, slope;
    gf_add(&B, x1, x2);
    if (gf_is_zero(&B)) {
        if (!gf_is_zero(A))
            p->form = NEUTRAL;
        point_double(p, 1);
        return;
    }
    gf_square(&B, &B);
    gf_mul(&Ax1, A, x1);
    gf_mul(&Ax2, A, x2);
    gf_mul(&AB, A, &B);
    if (Z2 != NULL)
        gf_mul(&AB, &AB, Z2);
    gf_mul(&p->X, &Ax1, &Ax2);
    gf_add(&B, &B, &Ax2);
    gf_square(&B, &B);
    gf_add(&slope, &p->L, &p->Z);
    gf_mul(&slope, &slope, &AB);
    gf_add(&p->L, &slope, &B);
    if (p->form == Z_IS_ONE)
        p->Z = AB;
    else
        gf_mul(&p->Z, &p->Z, &AB);
    p->form = GENERAL;
}

/* 8M + 2S, or 5M + 2S while Z is 1. */
NOINLINE void point_add_affine(point *p, const affine *q)
{
    gf x2, A;
    if (p->form == NEUTRAL) {
        point_from_affine(p, q);
        return;
    }
    if (p->form == Z_IS_ONE) {
        x2 = q->x;
        A = q->l;
    } else {
        gf_mul(&x2, &q->x, &p->Z);
        gf_mul(&A, &q->l, &p->Z);
    }
    gf_add(&A, &A, &p->L);
    finish_sum(p, &p->X, &x2, &A, NULL);
}

/* 11M + 2S */
NOINLINE void point_add(point *p, const point *q)
{
    gf x1, x2, A, l2;
    if (q->form == NEUTRAL)
        return;
    if (p->form == NEUTRAL) {
        *p = *q;
        return;
    }
    gf_mul(&x1, &p->X, &q->Z);
    gf_mul(&x2, &q->X, &p->Z);
    gf_mul(&A, &p->L, &q->Z);
    gf_mul(&l2, &q->L, &p->Z);
    gf_add(&A, &A, &l2);
    finish_sum(p, &x1, &x2, &A, &q->Z);
}

/* p = 2p + q in 10M + 6S, which saves 2M. */
NOINLINE void point_double_add(point *p, const affine *q)
{
    tangent t;
    gf xZZ, A, B, opposite;
    if (p->form != NEUTRAL) {
        find_tangent(&t, p);
        gf_mul(&xZZ, &q->x, &t.ZZ);
        gf_add(&B, &xZZ, &t.T);
    }
    if (p->form == NEUTRAL || gf_is_zero(&B)) {
        point_double(p, 1);
        point_add_affine(p, q);
        return;
    }
    gf_add_bit(&opposite, &q->l, 1);
    gf_add_a(&A, &opposite);
    gf_mul(&A, &A, &t.ZZ);
    gf_add(&A, &A, &t.LL);
    gf_mul(&A, &A, &t.T);
    gf_square(&B, &B);
    gf_mul(&p->Z, &B, &t.ZZ);
    gf_add(&A, &A, &t.XXZZ);
    gf_add(&B, &B, &A);
    gf_mul(&p->Z, &p->Z, &A);
    gf_square(&A, &A);
    gf_square(&B, &B);
    gf_mul(&p->X, &xZZ, &A);
    gf_mul(&B, &B, &t.T);
    gf_mul(&opposite, &opposite, &p->Z);
    gf_add(&p->L, &B, &opposite);
    p->form = GENERAL;
}

/* A point on its way through halvings. The slopes of its two halves are the roots n and n + 1 of
 * n^2 + n = x + a. */
typedef struct {
    affine at;
    gf n;
} descent;

/* The half of slope n has x^2 = t + x, and the other has x^2 = t, where t = y + x*n. The one of
 * odd order has Tr(x) = 1. If m solves the next equation for x^2 then m + x does for x, so the
 * solver need not wait for the root. */
INLINE void choose_half(descent *p, gf *t)
{
    const mask other_root = gf_trace(t);
    gf root, m;
    gf_add_bit(&p->at.l, &p->n, other_root & 1);
#ifdef CURVES_ZBC
    if (!other_root)
        gf_add(t, t, &p->at.x);
    const gf square = *t;
    gf_root(&root, &square);
    p->at.x = root;
    gf_slope_var(&m, &square);
#else /* Waiting costs more than work here. The solver is linear, so it need not wait for the \
         trace. */
    gf for_x;
    gf_slope_var(&m, t);
    gf_add_a(&for_x, &p->n);
    gf_add_if(&m, &for_x, ~other_root);
    gf_add_if(t, &p->at.x, ~other_root);
    gf_root(&root, t);
    p->at.x = root;
#endif
    gf_add(&p->n, &m, &p->at.x);
}

/* 1M, a square root and a quadratic equation each. */
NOINLINE void descent_halve(descent *p, int count)
{
    for (; count > 0; count--) {
        gf t;
        gf_add(&t, &p->at.x, &p->at.l);
        gf_add(&t, &t, &p->n);
        gf_mul(&t, &t, &p->at.x);
        choose_half(p, &t);
    }
}

/* Starts at half of (x, y), which spares the inversion for its l. */
NOINLINE void descent_start(descent *p, const gf *x, const gf *y)
{
    gf t;
    p->at.x = *x;
    gf_slope_var(&p->n, x);
    gf_mul(&t, &p->n, x);
    gf_add(&t, &t, y);
    choose_half(p, &t);
}

/* p is not neutral. */
NOINLINE void point_to_xy(gf *x, gf *y, const point *p)
{
    gf inverse;
    gf_invert_var(&inverse, &p->Z);
    gf_mul(x, &p->X, &inverse);
    gf_mul(y, &p->L, &inverse);
    gf_add(y, y, x);
    gf_mul(y, y, x);
}

#endif
