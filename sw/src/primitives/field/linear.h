/* Sums and products by the curve's constants in GF(2^254), over the field contract. */
#ifndef GLS254_FIELD_LINEAR_H
#define GLS254_FIELD_LINEAR_H

#include "primitives/field/contract.h"

#if LANES > 1
#include "primitives/field/lanes_bytes.h"
#elif !defined(OPAQUE_FIELD)
#include "primitives/field/bytes.h"
#endif

/* c0 + u*c1, for coefficients of up to 64 bits. */
INLINE void gf_set(gf *r, uint64_t c0, uint64_t c1)
{
    gf127 parts[2];
    gf127_set(&parts[0], c0, 0);
    gf127_set(&parts[1], c1, 0);
    gf_join(r, parts);
}

/* a + c0 + u*c1, for coefficients of up to 64 bits. */
INLINE void gf_add_small(gf *r, const gf *a, uint64_t c0, uint64_t c1)
{
    gf small;
    gf_set(&small, c0, c1);
    gf_add(r, a, &small);
}

#ifndef OPAQUE_FIELD
/* r += c0 if the condition holds. */
INLINE void gf_add_small_if(gf *r, uint64_t c0, mask condition)
{
    gf_add_small(r, r, c0 & mask_widen(condition), 0);
}
#endif

/* r += a if the condition holds. */
INLINE void gf_add_if(gf *r, const gf *a, lane_mask condition)
{
    gf term;
    gf_keep(&term, a, condition);
    gf_add(r, r, &term);
}

/* r = a if the condition holds. */
INLINE void gf_copy_if(gf *r, const gf *a, lane_mask condition)
{
    gf difference;
    gf_add(&difference, r, a);
    gf_add_if(r, &difference, condition);
}

/* a + b*u */
INLINE void gf_add_times_u(gf *r, const gf *a, const gf *b)
{
    gf product;
    gf_mul_u(&product, b);
    gf_add(r, a, &product);
}

/* a + b*u^2 */
INLINE void gf_add_times_u2(gf *r, const gf *a, const gf *b)
{
    gf product;
    gf_mul_u2(&product, b);
    gf_add(r, a, &product);
}

INLINE void gf_mul_beta(gf *r, const gf *a)
{
    gf_mul_binomial(r, a, 27);
}

INLINE void gf_mul_b(gf *r, const gf *a)
{
    gf_mul_binomial(r, a, 54);
}

#ifndef OWN_NORM
INLINE void gf_scale(gf *r, const gf *a, const gf127 *factor)
{
    gf127 parts[2];
    gf_split(parts, a);
#ifdef WORD_BITS /* joining would be a copy */
    gf127_mul(&r->c0, &parts[0], factor);
    gf127_mul(&r->c1, &parts[1], factor);
#else
    gf127_mul(&parts[0], &parts[0], factor);
    gf127_mul(&parts[1], &parts[1], factor);
    gf_join(r, parts);
#endif
}

/* a times its conjugate, which lies in GF(2^127). */
INLINE void gf_norm(gf127 *r, const gf *a)
{
    gf conjugate;
    gf127 parts[2], other[2];
    gf_conjugate(&conjugate, a);
    gf_split(parts, a);
    gf_split(other, &conjugate);
    gf127_mul(&other[0], &other[0], &parts[0]);
    gf127_square(r, &parts[1], 1);
    gf127_add(r, r, &other[0]);
}
#endif

#endif
