/* The width-w non-adjacent form. */
#ifndef CURVES_WNAF_H
#define CURVES_WNAF_H

#include "integer.h"

enum { WNAF_DIGITS = INTEGER_BITS + 1 };

/* Writes all the digits, lowest first, and returns their number without the leading zeros. Each is
 * zero, or odd and below 2^(width - 1) in magnitude. width is from 2 to 8. */
int wnaf_var(int8_t digits[WNAF_DIGITS], const integer *k, bool negate, unsigned width);

#endif
