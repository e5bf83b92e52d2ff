/* Longa and Gebotys's Edwards curve over GF(2^256 - 189). */
#include "constants/ted256189.inc"

#define P_BITS 256
#define P_OFFSET 189
#define TWISTED 0
#define LARGE_COMB_TABLES 11

#include "edwards.h"

#include "methods.h"
#include "sac.h"

SAC_METHOD(mul_window, .dimension = 1, .groups = 1, .width = 4)

DEFINE_CURVE(curve_ted256189, {"window", CURVE_MUL, true, mul_window}, );
