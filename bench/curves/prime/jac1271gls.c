/* Longa and Gebotys's Weierstrass GLS curve over GF((2^127 - 1)^2). */
#include "constants/jac1271gls.inc"

#define P_BITS 127
#define P_OFFSET 1
#define TWISTED 1
#define LARGE_COMB_TABLES 11

#include "jacobian.h"

#include "methods.h"

static void psi(affine_entry *r, const affine_entry *p)
{
    static const fe cx = {PSI_CX}, cy = {PSI_CY};
    fe_twist(&r->x, &p->x, &cx);
    fe_twist(&r->y, &p->y, &cy);
}

DEFINE_CURVE(curve_jac1271gls, );
