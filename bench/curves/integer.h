/* Unsigned integers, as little-endian arrays of the machine's words. Nothing here branches on them.
 */
#ifndef CURVES_INTEGER_H
#define CURVES_INTEGER_H

#include "primitives/mask.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#if UINTPTR_MAX > UINT32_MAX
#define LIMB_BITS 64
typedef uint64_t limb;
typedef unsigned __int128 double_limb;
#define LIMBS_OF(x) (x)
#else
#define LIMB_BITS 32
typedef uint32_t limb;
typedef uint64_t double_limb;
/* A 64-bit constant in an initialiser. */
#define LIMBS_OF(x) (uint32_t)(x), (uint32_t)((uint64_t)(x) >> 32)
#endif

enum { INTEGER_BITS = 256, INTEGER_LIMBS = INTEGER_BITS / LIMB_BITS };

typedef struct {
    limb v[INTEGER_LIMBS];
} integer;

/* All ones if the lowest bit is set, and otherwise zero. */
INLINE limb limb_mask(limb bit)
{
    limb result = 0 - (bit & 1);
    HIDE(result);
    return result;
}

/* The same for a carry, which is 0 or 1. */
INLINE limb carry_mask(limb carry)
{
    limb result = 0 - carry;
    HIDE(result);
    return result;
}

/* Returns the carry. */
INLINE limb limbs_add(limb *r, const limb *a, const limb *b, int count)
{
    limb carry = 0;
    UNROLL
    for (int i = 0; i < count; i++) {
#ifdef __x86_64__
        unsigned long long sum;
        carry = _addcarry_u64((unsigned char)carry, a[i], b[i], &sum);
#else
        const limb partial = a[i] + carry, sum = partial + b[i];
        carry = (limb)(partial < carry) + (sum < partial);
#endif
        r[i] = sum;
    }
    return carry;
}

/* Returns the borrow. */
INLINE limb limbs_sub(limb *r, const limb *a, const limb *b, int count)
{
    limb borrow = 0;
    UNROLL
    for (int i = 0; i < count; i++) {
#ifdef __x86_64__
        unsigned long long difference;
        borrow = _subborrow_u64((unsigned char)borrow, a[i], b[i], &difference);
#else
        const limb partial = a[i] - b[i], difference = partial - borrow;
        borrow = (limb)(a[i] < b[i]) + (partial < borrow);
#endif
        r[i] = difference;
    }
    return borrow;
}

/* In two's complement, if `condition` is all ones. */
INLINE void limbs_negate_if(limb *r, const limb *a, limb condition, int count)
{
    limb carry = condition & 1;
    UNROLL
    for (int i = 0; i < count; i++) {
        r[i] = (a[i] ^ condition) + carry;
        carry = r[i] < carry;
    }
}

INLINE void limbs_select(limb *r, limb condition, const limb *if_true, const limb *if_false,
                         int count)
{
    UNROLL
    for (int i = 0; i < count; i++)
        r[i] = if_false[i] ^ ((if_true[i] ^ if_false[i]) & condition);
}

/* The lowest `wanted` limbs of the product of two integers of `count` limbs. r overlaps neither. */
INLINE void limbs_mul(limb *restrict r, int wanted, const limb *a, const limb *b, int count)
{
    for (int i = 0; i < wanted; i++)
        r[i] = 0;
    for (int i = 0; i < count && i < wanted; i++) {
        limb carry = 0;
        UNROLL
        for (int j = 0; j < count; j++) {
            if (i + j < wanted) {
                const double_limb t = (double_limb)a[i] * b[j] + r[i + j] + carry;
                r[i + j] = (limb)t;
                carry = (limb)(t >> LIMB_BITS);
            }
        }
        if (i + count < wanted)
            r[i + count] = carry;
    }
}

/* `count` bits from a public position on, with zeros past the end. count is below 32. */
INLINE uint32_t integer_bits(const integer *a, unsigned position, unsigned count)
{
    const unsigned index = position / LIMB_BITS, shift = position % LIMB_BITS;
    limb bits = index < INTEGER_LIMBS ? a->v[index] >> shift : 0;
    if (shift + count > LIMB_BITS && index + 1 < INTEGER_LIMBS)
        bits |= a->v[index + 1] << (LIMB_BITS - shift);
    return (uint32_t)bits & ((1U << count) - 1);
}

#endif
