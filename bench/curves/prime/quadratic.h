/* Products in GF(p^2) = GF(p)[i]/(i^2 + 1), with lazy reduction. They are built from the three
 * steps that armv7.S spreads over the integer and NEON units. */
#ifndef CURVES_QUADRATIC_H
#define CURVES_QUADRATIC_H

typedef struct {
    limb v[FP_LIMBS + 1];
} fp_folded;

#ifdef WITH_ARMV7
void triple_product(fp_wide r[3], const fp a[3], const fp b[3]);
void double_product(fp_wide r[2], const fp a[2], const fp b[2]);
void double_fold(fp_folded r[2], const fp_wide a[2], limb wrap);
#else
INLINE void double_product(fp_wide r[2], const fp a[2], const fp b[2])
{
    fp_product(&r[0], &a[0], &b[0]);
    fp_product(&r[1], &a[1], &b[1]);
}

INLINE void triple_product(fp_wide r[3], const fp a[3], const fp b[3])
{
    fp_product(&r[2], &a[2], &b[2]);
    double_product(r, a, b);
}

/* Each low half plus `wrap` times its high half. */
INLINE void double_fold(fp_folded r[2], const fp_wide a[2], limb wrap)
{
    FOR_EACH_PART
    row_product(r[i].v, a[i].v + FP_LIMBS, wrap, a[i].v, FP_LIMBS);
}
#endif

/* (a0 - a1)*b0 + a1*(b0 - b1), and (a0 + a1)*b1 + a1*(b0 - b1). Unlike Karatsuba's three products,
 * these are only added, so no sum needs a correction for its sign. */
PRODUCT void fe_mul(fe *r, const fe *a, const fe *b)
{
    fp x[3] = {[2] = a->part[1]}, y[3] = {b->part[0], b->part[1]};
    fp_wide products[3];
    fp_folded folded[2];
    limb carries[2];
    fp_sub(&y[2], &b->part[0], &b->part[1]);
    fp_sub(&x[0], &a->part[0], &a->part[1]);
    fp_add(&x[1], &a->part[0], &a->part[1]);
    triple_product(products, x, y);
    FOR_EACH_PART
    carries[i] = limbs_add(products[i].v, products[i].v, products[2].v, 2 * FP_LIMBS);
    double_fold(folded, products, FP_WRAP);
    FOR_EACH_PART
    fp_finish(&r->part[i], folded[i].v, carries[i]);
}

/* (a0 + a1)*(a0 - a1), and 2*a0*a1. */
PRODUCT void fe_square(fe *r, const fe *a)
{
    fp x[2], y[2] = {[1] = a->part[1]};
    fp_wide products[2];
    fp_folded folded[2];
    fp_add(&x[0], &a->part[0], &a->part[1]);
    fp_sub(&y[0], &a->part[0], &a->part[1]);
    x[1] = a->part[0];
    double_product(products, x, y);
    double_fold(folded, products, FP_WRAP);
    limbs_add(folded[1].v, folded[1].v, folded[1].v, FP_LIMBS + 1);
    FOR_EACH_PART
    fp_finish(&r->part[i], folded[i].v, 0);
}

INLINE void fe_times_mu(fe *r, const fe *a)
{
    const fe x = *a;
    fe_add(r, &x, &x);
    fp_sub(&r->part[0], &r->part[0], &x.part[1]);
    fp_add(&r->part[1], &r->part[1], &x.part[0]);
}

#endif
