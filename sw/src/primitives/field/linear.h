/* Sums, products by the curve's constants, and bytes in GF(2^254), over the field contract. */
#ifndef GLS254_FIELD_LINEAR_H
#define GLS254_FIELD_LINEAR_H

#include "primitives/field/contract.h"

#define BIT_63 ((uint64_t)1 << 63)

/* c0 + u*c1, for coefficients of up to 64 bits. */
INLINE void gf_set(gf *r, uint64_t c0, uint64_t c1)
{
    gf127_set(&r->c0, c0, 0);
    gf127_set(&r->c1, c1, 0);
}

INLINE void gf_add(gf *r, const gf *a, const gf *b)
{
    gf127_add(&r->c0, &a->c0, &b->c0);
    gf127_add(&r->c1, &a->c1, &b->c1);
}

/* a + c0 + u*c1, for coefficients of up to 64 bits. */
INLINE void gf_add_small(gf *r, const gf *a, uint64_t c0, uint64_t c1)
{
    gf small;
    gf_set(&small, c0, c1);
    gf_add(r, a, &small);
}

/* r += a if the condition holds. */
INLINE void gf_add_if(gf *r, const gf *a, mask condition)
{
    gf term;
    gf127_keep(&term.c0, &a->c0, condition);
    gf127_keep(&term.c1, &a->c1, condition);
    gf_add(r, r, &term);
}

/* r = a if the condition holds. */
INLINE void gf_copy_if(gf *r, const gf *a, mask condition)
{
    gf difference;
    gf_add(&difference, r, a);
    gf_add_if(r, &difference, condition);
}

/* a^(2^127), which swaps u and u + 1. */
INLINE void gf_conjugate(gf *r, const gf *a)
{
    gf127_add(&r->c0, &a->c0, &a->c1);
    r->c1 = a->c1;
}

/* a + b*u */
INLINE void gf_add_times_u(gf *r, const gf *a, const gf *b)
{
    gf product = {.c0 = b->c1};
    gf127_add(&product.c1, &b->c0, &b->c1);
    gf_add(r, a, &product);
}

/* a + b*u^2 */
INLINE void gf_add_times_u2(gf *r, const gf *a, const gf *b)
{
    gf product = {.c1 = b->c0};
    gf127_add(&product.c0, &b->c0, &b->c1);
    gf_add(r, a, &product);
}

/* a * (1 + z^count) */
INLINE void gf_mul_binomial(gf *r, const gf *a, int count)
{
    gf127 shifted;
    gf127_shift(&shifted, &a->c0, count);
    gf127_add(&r->c0, &a->c0, &shifted);
    gf127_shift(&shifted, &a->c1, count);
    gf127_add(&r->c1, &a->c1, &shifted);
}

/* The curve's constant b is 1 + z^54, and beta = 1 + z^27 is its square root. */
#define BETA ((uint64_t)1 << 27 | 1)

INLINE void gf_mul_beta(gf *r, const gf *a)
{
    gf_mul_binomial(r, a, 27);
}

INLINE void gf_mul_b(gf *r, const gf *a)
{
    gf_mul_binomial(r, a, 54);
}

INLINE void gf_scale(gf *r, const gf *a, const gf127 *factor)
{
    gf127_mul(&r->c0, &a->c0, factor);
    gf127_mul(&r->c1, &a->c1, factor);
}

/* The halves of the one representation that leaves bit 127 clear: z^127 = z^63 + 1. */
INLINE void gf127_get_reduced(uint64_t halves[2], const gf127 *a)
{
    gf127_get(halves, a);
    uint64_t top = halves[1] & BIT_63;
    halves[0] ^= top | top >> 63;
    halves[1] ^= top;
}

/* Bit 0 of the reduced value. In GF(2^127) that is the trace. */
INLINE uint32_t gf127_low_bit(const gf127 *a)
{
    uint64_t halves[2];
    gf127_get_reduced(halves, a);
    return (uint32_t)halves[0] & 1;
}

/* Whether the trace is 1. */
INLINE mask gf_trace(const gf *a)
{
    return mask_from_bit(gf127_low_bit(&a->c1));
}

INLINE void gf_get_reduced(uint64_t pieces[4], const gf *a)
{
    gf127_get_reduced(pieces, &a->c0);
    gf127_get_reduced(pieces + 2, &a->c1);
}

NOINLINE mask gf_is_zero(const gf *a)
{
    uint64_t pieces[4];
    gf_get_reduced(pieces, a);
    return ~mask_nonzero64(pieces[0] | pieces[1] | pieces[2] | pieces[3]);
}

NOINLINE void gf_encode(void *out, const gf *a)
{
    uint64_t pieces[4];
    gf_get_reduced(pieces, a);
    copy_bytes(out, pieces, sizeof pieces);
}

/* Ignores bits 127 and 255, and returns whether both were clear. */
NOINLINE mask gf_decode(gf *r, const uint8_t in[32])
{
    uint64_t pieces[4];
    copy_bytes(pieces, in, sizeof pieces);
    gf127_set(&r->c0, pieces[0], pieces[1] & ~BIT_63);
    gf127_set(&r->c1, pieces[2], pieces[3] & ~BIT_63);
    return ~mask_from_bit((uint32_t)((pieces[1] | pieces[3]) >> 63));
}

#endif
