/* scalar.c once more, on the wide unit's multiply-and-add. Each of its functions that is worth
 * that has the unit for the length of a call. */
#define WIDE_LIMBS
#define gls254_mod_mu gls254_limbs_mu
#define gls254_mod_decode gls254_limbs_decode
#define gls254_mod_reduce gls254_limbs_reduce
#define gls254_mod_is_zero gls254_limbs_is_zero
#define gls254_mod_add gls254_limbs_add
#define gls254_mod_sub gls254_limbs_sub
#define gls254_mod_mul gls254_limbs_mul
#define gls254_mod_invert gls254_limbs_invert
#define gls254_mod_combine gls254_limbs_combine
#define gls254_mod_split gls254_limbs_split
#define gls254_mod_split_odd gls254_limbs_split_odd

#include "primitives/scalar.c" // NOLINT(bugprone-suspicious-include)

#define ON_THE_UNIT(call)                 \
    const uint32_t status = wide_claim(); \
    call;                                 \
    WIDE_FACTOR(0, 0);                    \
    wide_release(status)

void gls254_wide_mod_reduce(scalar *out, const uint8_t *in, size_t len)
{
    ON_THE_UNIT(gls254_limbs_reduce(out, in, len));
}

void gls254_wide_mod_mul(scalar *out, const scalar *a, const scalar *b)
{
    ON_THE_UNIT(gls254_limbs_mul(out, a, b));
}

void gls254_wide_mod_combine(scalar *out, const scalar *k, const uint8_t c[16], const scalar x[2])
{
    ON_THE_UNIT(gls254_limbs_combine(out, k, c, x));
}

void gls254_wide_mod_split_odd(half_scalar halves[2], const scalar *k)
{
    ON_THE_UNIT(gls254_limbs_split_odd(halves, k));
}
