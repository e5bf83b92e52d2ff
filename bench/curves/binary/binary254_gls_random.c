/* Hankerson, Karabina and Menezes's GLS curve, with a random b. */
#define CURVE_SYMBOL curve_binary254_gls_random

#include "constants/binary254_gls_random.inc"

#include "gls.h"
