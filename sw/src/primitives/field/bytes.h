/* Elements of one lane as bytes and bits, over the field contract. */
#ifndef GLS254_FIELD_BYTES_H
#define GLS254_FIELD_BYTES_H

#include "primitives/field/contract.h"

#define BIT_63 ((uint64_t)1 << 63)

#ifndef OWN_STORAGE
/* A stored element is aligned only as its 64-bit words are. */
typedef gf __attribute__((aligned(_Alignof(uint64_t)), may_alias)) stored_gf;

INLINE void gf_load(gf *r, const uint64_t stored[4])
{
    *r = *(const stored_gf *)stored;
    gf_import(r);
}

INLINE void gf_store(uint64_t stored[4], const gf *a)
{
    gf copy = *a;
    gf_export(&copy);
    KEEP_COPY(copy);
    *(stored_gf *)stored = copy;
}
#endif

/* The halves of the one representation that leaves bit 127 clear: z^127 = z^63 + 1. */
INLINE void gf127_get_reduced(uint64_t halves[2], const gf127 *a)
{
    gf127_get(halves, a);
    uint64_t top = halves[1] & BIT_63;
    halves[0] ^= top | top >> 63;
    halves[1] ^= top;
}

INLINE mask gf127_is_zero(const gf127 *a)
{
    uint64_t halves[2];
    gf127_get_reduced(halves, a);
    return ~mask_nonzero64(halves[0] | halves[1]);
}

/* Whether the trace is 1, which is bit 0 of the reduced value. */
INLINE mask gf127_trace(const gf127 *a)
{
    uint64_t halves[2];
    gf127_get_reduced(halves, a);
    return mask_from_bit((uint32_t)halves[0]);
}

/* Whether the trace is 1. */
INLINE mask gf_trace(const gf *a)
{
    gf127 parts[2];
    gf_split(parts, a);
    return gf127_trace(&parts[1]);
}

INLINE void gf_get_reduced(uint64_t pieces[4], const gf *a)
{
    gf127 parts[2];
    gf_split(parts, a);
#ifdef GLS254_FIELD_PCLMUL127_H /* a vector cannot be read quickly from two stores */
    const gf127 reduced[2] = {clear_bit_127(parts[0]), clear_bit_127(parts[1])};
    copy_bytes(pieces, reduced, sizeof reduced);
#else
    gf127_get_reduced(pieces, &parts[0]);
    gf127_get_reduced(pieces + 2, &parts[1]);
#endif
}

STEP mask gf_is_zero(const gf *a)
{
    uint64_t pieces[4];
    gf_get_reduced(pieces, a);
    return ~mask_nonzero64(pieces[0] | pieces[1] | pieces[2] | pieces[3]);
}

/* To the one representation with bits 127 and 255 clear. */
STEP void gf_reduce(gf *a)
{
    uint64_t pieces[4];
    gf_get_reduced(pieces, a);
    gf_load(a, pieces);
}

STEP void gf_encode(void *out, const gf *a)
{
    uint64_t pieces[4];
    gf_get_reduced(pieces, a);
    copy_bytes(out, pieces, sizeof pieces);
}

/* Ignores bits 127 and 255, and returns whether both were clear. */
STEP mask gf_decode(gf *r, const uint8_t in[32])
{
    uint64_t pieces[4];
    gf127 parts[2];
    copy_bytes(pieces, in, sizeof pieces);
    gf127_set(&parts[0], pieces[0], pieces[1] & ~BIT_63);
    gf127_set(&parts[1], pieces[2], pieces[3] & ~BIT_63);
    gf_join(r, parts);
    return ~mask_from_bit((uint32_t)((pieces[1] | pieces[3]) >> 63));
}

#endif
