/* The GLV-GLS curve of Faz-Hernandez, Longa and Sanchez, over GF((2^127 - 5997)^2). */
#include "constants/ted127_glv4.inc"

#define P_BITS 127
#define P_OFFSET 5997
#define TWISTED 0
#define LARGE_COMB_TABLES 7

#include "edwards.h"

#include "methods.h"
#include "sac.h"

/* (c*conj(x), 1/conj(y)), which in extended coordinates swaps x with t, and y with z. */
static void psi(extended *r, const extended *p)
{
    static const fe c = {PSI_C};
    fe_twist(&r->x, &p->t, &c);
    fe_twist(&r->t, &p->x, &c);
    fe_conjugate(&r->y, &p->z);
    fe_conjugate(&r->z, &p->y);
}

/* (-x*(alpha*y^2 + theta)/(2*y), (phi*y^2 + gamma)/(mu*y^2 - phi)) */
static void phi_of_affine(extended *r, const extended *p)
{
    static const fe alpha = {PHI_ALPHA}, theta = {PHI_THETA}, mu = {PHI_MU};
    static const fe gamma = {PHI_GAMMA}, phi = {PHI_PHI};
    fe yy, x_top, x_bottom, y_top, y_bottom;
    fe_square(&yy, &p->y);
    fe_sub_two(&x_bottom, &FE_ZERO, &p->y, &p->y);
    fe_mul(&x_top, &yy, &alpha);
    fe_mul(&y_top, &yy, &phi);
    fe_mul(&y_bottom, &yy, &mu);
    fe_add(&x_top, &x_top, &theta);
    fe_add(&y_top, &y_top, &gamma);
    fe_sub(&y_bottom, &y_bottom, &phi);
    fe_mul(&x_top, &x_top, &p->x);
    fe_mul(&r->y, &y_top, &x_bottom);
    fe_mul(&r->z, &x_bottom, &y_bottom);
    fe_mul(&r->x, &x_top, &y_bottom);
    fe_mul(&r->t, &x_top, &y_top);
}

SAC_METHOD(mul_sac, .dimension = 4, .groups = 1, .width = 1)
SAC_METHOD(mul_partitioned, .dimension = 4, .groups = 2, .width = 2)
SAC_METHOD(mul_extended, .dimension = 4, .groups = 2, .width = 2, .extended = true)

/* What the paper improves on: a signed window for each part, and one for the whole scalar. */
SAC_METHOD(mul_four_windows, .dimension = 4, .groups = 4, .width = 4, .extended = true)
SAC_METHOD(mul_window, .dimension = 1, .groups = 1, .width = 4)

DEFINE_CURVE(curve_ted127_glv4, {"sac", CURVE_MUL, true, mul_sac},
             {"sac-partitioned", CURVE_MUL, true, mul_partitioned},
             {"sac-extended", CURVE_MUL, true, mul_extended},
             {"four-windows", CURVE_MUL, true, mul_four_windows},
             {"window", CURVE_MUL, true, mul_window}, );
