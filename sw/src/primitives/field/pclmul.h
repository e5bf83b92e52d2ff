/* The field contract on x86-64, with one 128-bit register for a gf127 and PCLMULQDQ. Table scans
 * and bit matrices use 256-bit registers if the file is compiled for AVX2. */
#ifndef GLS254_FIELD_PCLMUL_H
#define GLS254_FIELD_PCLMUL_H

#include <immintrin.h>

#include "primitives/mask.h"

typedef __m128i gf127;

#include "primitives/field/contract.h"

#ifdef __AVX2__
typedef int32_t chunk __attribute__((vector_size(32), may_alias));
#else
typedef int32_t chunk __attribute__((vector_size(16), may_alias));
#endif

INLINE chunk chunk_equal(uint32_t a, uint32_t b)
{
    chunk equal = (chunk){0} + (int32_t)a == (chunk){0} + (int32_t)b;
    __asm__("" : "+x"(equal));
    return equal;
}

INLINE void gf127_get(uint64_t halves[2], const gf127 *a)
{
    halves[0] = (uint64_t)(*a)[0];
    halves[1] = (uint64_t)(*a)[1];
}

INLINE void gf127_set(gf127 *r, uint64_t low, uint64_t high)
{
    *r = _mm_set_epi64x((long long)high, (long long)low);
}

INLINE void gf127_add(gf127 *r, const gf127 *a, const gf127 *b)
{
    *r = *a ^ *b;
}

INLINE void gf127_keep(gf127 *r, const gf127 *a, mask condition)
{
    *r = *a & _mm_set1_epi32((int)condition);
}

INLINE __m128i swap_halves(__m128i a)
{
    return _mm_shuffle_epi32(a, 0x4E);
}

/* The bits h that leave the top come back as h*z^128 = h*z^64 + h*z. */
INLINE void gf127_shift(gf127 *r, const gf127 *a, int count)
{
    __m128i out = _mm_srli_epi64(*a, 64 - count), h = _mm_srli_si128(out, 8);
    *r = _mm_slli_epi64(*a, count) ^ _mm_unpacklo_epi64(_mm_add_epi64(h, h), out ^ h);
}

/* The three products of Karatsuba's method on 64-bit halves. They can be added before reducing. */
typedef struct {
    __m128i low, high, sums;
} unreduced;

INLINE unreduced unreduced_add(unreduced a, unreduced b)
{
    return (unreduced){a.low ^ b.low, a.high ^ b.high, a.sums ^ b.sums};
}

/* With the product's 64-bit pieces c0..c3, k = c2 + c3 and f = k + c3*z^64, the result is
 * c0 + (c1 + k)*z^64 + f*z. Most terms of Karatsuba's correction cancel in k and in c1 + k. */
INLINE gf127 reduce(unreduced p)
{
    __m128i t = p.low ^ p.sums, f = p.high ^ _mm_srli_si128(t, 8);
    __m128i upper = t ^ swap_halves(p.sums) ^ _mm_srli_epi64(f, 63);
    return _mm_unpacklo_epi64(p.low, upper) ^ _mm_add_epi64(f, f);
}

INLINE unreduced product127(gf127 a, gf127 b, __m128i sums)
{
    return (unreduced){_mm_clmulepi64_si128(a, b, 0x00), _mm_clmulepi64_si128(a, b, 0x11), sums};
}

INLINE void gf127_mul(gf127 *r, const gf127 *a, const gf127 *b)
{
    __m128i sums = _mm_clmulepi64_si128(*a ^ swap_halves(*a), *b ^ swap_halves(*b), 0x00);
    *r = reduce(product127(*a, *b, sums));
}

/* Karatsuba's method over u as well: nine multiplications. */
INLINE void product254(unreduced r[2], const gf *a, const gf *b)
{
    __m128i x = _mm_unpacklo_epi64(a->c0, a->c1) ^ _mm_unpackhi_epi64(a->c0, a->c1);
    __m128i y = _mm_unpacklo_epi64(b->c0, b->c1) ^ _mm_unpackhi_epi64(b->c0, b->c1);
    __m128i sums = _mm_clmulepi64_si128(x ^ swap_halves(x), y ^ swap_halves(y), 0x00);
    unreduced low = product127(a->c0, b->c0, _mm_clmulepi64_si128(x, y, 0x00));
    r[0] = unreduced_add(low, product127(a->c1, b->c1, _mm_clmulepi64_si128(x, y, 0x11)));
    r[1] = unreduced_add(low, product127(a->c0 ^ a->c1, b->c0 ^ b->c1, sums));
}

INLINE void gf_mul(gf *r, const gf *a, const gf *b)
{
    unreduced p[2];
    product254(p, a, b);
    r->c0 = reduce(p[0]);
    r->c1 = reduce(p[1]);
}

INLINE void gf_mul_add(gf *r, const gf *a, const gf *b, const gf *c, const gf *d)
{
    unreduced p[2], q[2];
    product254(p, a, b);
    product254(q, c, d);
    r->c0 = reduce(unreduced_add(p[0], q[0]));
    r->c1 = reduce(unreduced_add(p[1], q[1]));
}

/* A square has only even bits, so f*z carries nothing from one half to the other. */
INLINE gf127 square127(gf127 a)
{
    __m128i low = _mm_clmulepi64_si128(a, a, 0x00), high = _mm_clmulepi64_si128(a, a, 0x11);
    __m128i f = high ^ _mm_srli_si128(high, 8);
    return low ^ _mm_slli_si128(f, 8) ^ _mm_add_epi64(f, f);
}

INLINE void gf_square(gf *r, const gf *a)
{
    r->c0 = square127(a->c0 ^ a->c1);
    r->c1 = square127(a->c1);
}

/* The long runs of an inversion are faster as bit matrices. */
INLINE void gf127_square(gf127 *r, const gf127 *a, int count)
{
    if (count == 21 || count == 63) {
        gf127_linear_map(r, a, count == 21 ? gls254_table_square_21 : gls254_table_square_63);
        return;
    }
    for (; count > 0; count--, a = r)
        *r = square127(*a);
}

/* A chunk holds one or two rows. Each row's bit of a is moved to the sign of its four lanes. */
NOINLINE void gf127_linear_map(gf127 *r, const gf127 *a, const bit_matrix rows)
{
    typedef uint32_t lanes __attribute__((vector_size(sizeof(chunk))));
    enum { ROWS = sizeof(chunk) / sizeof(gf127), CHUNKS = 32 / ROWS };
    uint32_t words[4];
    lanes bits[4];
    chunk sums[4] = {{0}};
    copy_bytes(words, a, sizeof words);
    UNROLL
    for (int w = 0; w < 4; w++) {
        bits[w] = (lanes){0} + words[w];
        if (ROWS == 2)
            bits[w] += bits[w] & (lanes){MASK_TRUE, MASK_TRUE, MASK_TRUE, MASK_TRUE};
    }
    for (int i = CHUNKS - 1; i >= 0; i--) {
        UNROLL
        for (int w = 0; w < 4; w++) {
            chunk selected = (chunk)bits[w] < 0;
            __asm__("" : "+x"(selected));
            sums[w] ^= selected & ((const chunk *)rows)[w * CHUNKS + i];
            bits[w] <<= ROWS;
        }
    }
    chunk sum = sums[0] ^ sums[1] ^ sums[2] ^ sums[3];
    const gf127 *parts = (const gf127 *)&sum;
    *r = parts[0];
    if (ROWS == 2)
        *r ^= parts[ROWS - 1];
}

#endif
