/* half.h on x86-64, with PCLMULQDQ. */
#ifndef BINARY_HALF_X86_H
#define BINARY_HALF_X86_H

#include <immintrin.h>

#include "roots.h"

#define FIELD_NAME "pclmul"
#define STEP INLINE
#define RELOAD(a, b)

typedef __m128i half, flag;

#include "half.h"

INLINE half half_of(uint64_t low, uint64_t high)
{
    return _mm_set_epi64x((long long)high, (long long)low);
}

INLINE uint64_t half_piece(half a, int index)
{
    return (uint64_t)a[index];
}

INLINE half half_add(half a, half b)
{
    return a ^ b;
}

INLINE half half_keep(half a, flag condition)
{
    return a & condition;
}

INLINE flag half_bit(half a, int position)
{
    const __v4si raised = (__v4si)_mm_slli_epi32(a, 31 - position % 32);
    return _mm_srai_epi32(_mm_set1_epi32(raised[position / 32]), 31);
}

INLINE half half_window(half low, half high, int count)
{
    const half middle = _mm_alignr_epi8(high, low, 8);
    return _mm_srli_epi64(count < 64 ? low : middle, count % 64) ^
           _mm_slli_epi64(count < 64 ? middle : high, 64 - count % 64);
}

INLINE void half_mul_add(half r[2], half a, half b)
{
    const half low = _mm_clmulepi64_si128(a, b, 0x00), high = _mm_clmulepi64_si128(a, b, 0x11);
    const half sums = _mm_unpacklo_epi64(a, b) ^ _mm_unpackhi_epi64(a, b);
    const half middle = _mm_clmulepi64_si128(sums, sums, 0x01) ^ low ^ high;
    r[0] ^= low ^ _mm_slli_si128(middle, 8);
    r[1] ^= high ^ _mm_srli_si128(middle, 8);
}

INLINE void half_square(half r[2], half a)
{
    r[0] = _mm_clmulepi64_si128(a, a, 0x00);
    r[1] = _mm_clmulepi64_si128(a, a, 0x11);
}

INLINE void half_square_times_z(half r[2], half a)
{
    half_square(r, a);
    r[0] = _mm_add_epi64(r[0], r[0]);
    r[1] = _mm_add_epi64(r[1], r[1]);
}

INLINE void half_settle(half *a)
{
    (void)a; /* here a tree of sums is faster */
}

INLINE flag flag_of(uint32_t bit)
{
    return _mm_set1_epi32(-(int)bit);
}

INLINE uint32_t flag_bit(flag a)
{
    return (uint32_t)a[0] & 1;
}

INLINE uint64_t square32(uint32_t a)
{
#ifdef FAST_PEXT
    return _pdep_u64(a, UINT64_MAX / 3);
#else
    const half x = half_of(a, 0);
    return half_piece(_mm_clmulepi64_si128(x, x, 0x00), 0);
#endif
}

#endif
