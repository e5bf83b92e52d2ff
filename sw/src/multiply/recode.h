/* Scalars as digits. Strings of digits start with the least significant one. */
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

/* One term of the verification sum: digit * 2^doublings * base, times mu if `zeta`. */
typedef struct {
    _Alignas(4) int8_t digit; /* odd, and at most 127 in size, or 7 for the key */
    uint8_t doublings;
    uint8_t base;
    bool zeta;
} naf_term;

enum { BASE_G, BASE_2_64_G, BASE_KEY };
enum { NAF_MAX_TERMS = 2 * (16 + 17) };

/* s*G - (c0 + c1*mu)*KEY as terms with at most 64 doublings, those with the most first. c holds the
 * little-endian 64-bit integers c0 and c1. Returns the number of terms. Variable time. */
int gls254_recode_verification_var(naf_term terms[NAF_MAX_TERMS], const scalar *s,
                                   const uint8_t c[16]);

#endif
