/* Scalars as strings of digits, least significant first. */
#ifndef GLS254_RECODE_H
#define GLS254_RECODE_H

#include "primitives/scalar.h"

/* A Gaussian digit is p + q*mu with p and q odd and at most 7 in size. Since mu^2 = -1, it is one
 * of the sixteen with positive p and q, times a unit. */
enum {
    GAUSSIAN_DIGITS = 43,
    GAUSSIAN_INDEX = 15,    /* 4*(p - 1)/2 + (q - 1)/2, of that positive digit */
    GAUSSIAN_ZETA_BIT = 4,  /* multiply by mu */
    GAUSSIAN_NEGATE_BIT = 5 /* multiply by -1 */
};

/* k = sum of 8^j * digits[j]. Constant time. */
void gls254_recode_gaussian(uint8_t digits[GAUSSIAN_DIGITS], const scalar *k);

/* k = sum of 2^(width*j) * digits[j], with -2^(width-1) <= digit < 2^(width-1). It takes
 * 128/width digits, rounded up, for k less than 2^126 in size. Constant time. */
void gls254_recode_windows(int8_t digits[], const half_scalar *k, int width);

/* k = sum of 2^j * digits[j], where each digit is 0, or odd, less than 2^(width-1) in size and
 * followed by width - 1 zeros. It takes one digit more than k has bits. Variable time. */
void gls254_recode_naf_var(int8_t digits[], int count, const half_scalar *k, int width);

#endif
