/* The library's own curve, by Hankerson, Karabina and Menezes's methods. */
#define CURVE_SYMBOL curve_gls254_weierstrass

#include "constants/gls254_weierstrass.inc"

#include "gls.h"
