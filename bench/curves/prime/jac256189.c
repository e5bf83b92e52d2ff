/* Longa and Gebotys's Weierstrass curve over GF(2^256 - 189). */
#include "constants/jac256189.inc"

#define P_BITS 256
#define P_OFFSET 189
#define TWISTED 0
#define LARGE_COMB_TABLES 11

#include "jacobian.h"

#include "methods.h"

DEFINE_CURVE(curve_jac256189, );
