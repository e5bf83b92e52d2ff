/* Longa and Gebotys's Edwards GLS curve over GF((2^127 - 1)^2). */
#include "constants/ted1271gls.inc"

#define P_BITS 127
#define P_OFFSET 1
#define TWISTED 1
#define LARGE_COMB_TABLES 7

#include "edwards.h"

#include "methods.h"
#include "sac.h"

static void psi(extended *r, const extended *p)
{
    static const fe c = {PSI_C};
    fe_twist(&r->x, &p->x, &c);
    fe_twist(&r->t, &p->t, &c);
    fe_conjugate(&r->y, &p->y);
    fe_conjugate(&r->z, &p->z);
}

SAC_METHOD(mul_sac, .dimension = 2, .groups = 1, .width = 1)
SAC_METHOD(mul_windowed, .dimension = 2, .groups = 1, .width = 2)

DEFINE_CURVE(curve_ted1271gls, {"sac", CURVE_MUL, true, mul_sac},
             {"sac-windowed", CURVE_MUL, true, mul_windowed}, );
