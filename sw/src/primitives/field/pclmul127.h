/* What the x86-64 fields share: GF(2^127) in a 128-bit register, and the PCLMULQDQ products. A
 * field file includes this after the contract, and defines reduce254(). */
#ifndef GLS254_FIELD_PCLMUL127_H
#define GLS254_FIELD_PCLMUL127_H

#define STEP INLINE

#define VECTOR __m128i
#define MM(name) _mm_##name
#define SHIFT_BYTES_RIGHT _mm_srli_si128
#define WIDE(name) name##_128
#include "primitives/field/pclmul_reduce.h"

/* Table scans (primitives/lookup.h) and bit matrices use the widest register. */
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

/* The sum of a's 64-bit halves, in both of them. */
INLINE __m128i half_sum(__m128i a)
{
    return a ^ _mm_shuffle_epi32(a, 0x4E);
}

/* The three products of Karatsuba's method on 64-bit halves. They can be added before reducing. */
typedef struct {
    __m128i low, high, sums;
} unreduced127;

typedef struct {
    unreduced127 c0, c1;
} unreduced254;

static inline void reduce254(gf *r, unreduced254 p);

INLINE unreduced127 unreduced_add(unreduced127 a, unreduced127 b)
{
    return (unreduced127){a.low ^ b.low, a.high ^ b.high, a.sums ^ b.sums};
}

INLINE unreduced127 product127(gf127 a, gf127 b, __m128i sums)
{
    return (unreduced127){_mm_clmulepi64_si128(a, b, 0x00), _mm_clmulepi64_si128(a, b, 0x11), sums};
}

INLINE void gf127_mul(gf127 *r, const gf127 *a, const gf127 *b)
{
    unreduced127 p = product127(*a, *b, _mm_clmulepi64_si128(half_sum(*a), half_sum(*b), 0x00));
    *r = reduce_128(p.low, p.high, p.sums);
}

/* Karatsuba's method over u as well: nine multiplications. */
INLINE unreduced254 product254(const gf *first, const gf *second)
{
    gf127 a[2], b[2];
    gf_split(a, first);
    gf_split(b, second);
    __m128i x = _mm_unpacklo_epi64(a[0], a[1]) ^ _mm_unpackhi_epi64(a[0], a[1]);
    __m128i y = _mm_unpacklo_epi64(b[0], b[1]) ^ _mm_unpackhi_epi64(b[0], b[1]);
    unreduced127 low = product127(a[0], b[0], _mm_clmulepi64_si128(x, y, 0x00));
    unreduced127 high = product127(a[1], b[1], _mm_clmulepi64_si128(x, y, 0x11));
    unreduced127 sums =
        product127(a[0] ^ a[1], b[0] ^ b[1], _mm_clmulepi64_si128(half_sum(x), half_sum(y), 0x00));
    return (unreduced254){unreduced_add(low, high), unreduced_add(low, sums)};
}

INLINE void gf_mul(gf *r, const gf *a, const gf *b)
{
    reduce254(r, product254(a, b));
}

INLINE void gf_mul_add(gf *r, const gf *a, const gf *b, const gf *c, const gf *d)
{
    unreduced254 p = product254(a, b), q = product254(c, d);
    reduce254(r, (unreduced254){unreduced_add(p.c0, q.c0), unreduced_add(p.c1, q.c1)});
}

INLINE gf127 square127(gf127 a)
{
    return reduce_square_128(_mm_clmulepi64_si128(a, a, 0x00), _mm_clmulepi64_si128(a, a, 0x11));
}

/* The long runs of an inversion are faster as bit matrices. */
INLINE void gf127_square(gf127 *r, const gf127 *a, int count)
{
    if (count == 7 || count == 21 || count == 63) {
        gf127_linear_map(r, a,
                         count == 7    ? gls254_table_square_7
                         : count == 21 ? gls254_table_square_21
                                       : gls254_table_square_63);
        return;
    }
    for (; count > 0; count--, a = r)
        *r = square127(*a);
}

/* Each 16-bit group of a gets a lane, and its bits pass through that lane's sign in turn. */
NOINLINE void gf127_linear_map(gf127 *r, const gf127 *a, const bit_matrix map)
{
    typedef uint32_t lanes __attribute__((vector_size(sizeof(chunk))));
    enum { CHUNKS = 32 / sizeof(chunk) };
#ifdef __AVX2__
    const lanes groups[CHUNKS] = {(lanes)_mm256_cvtepu16_epi32(*a)};
#else
    const lanes groups[CHUNKS] = {(lanes)_mm_unpacklo_epi16(*a, *a),
                                  (lanes)_mm_unpackhi_epi16(*a, *a)};
#endif
    chunk sums[4] = {{0}};
    UNROLL
    for (int j = 0; j < 16; j++) {
        UNROLL
        for (int c = 0; c < CHUNKS; c++) {
            chunk selected = (chunk)(groups[c] << (31 - j)) < 0;
            __asm__(""
                    : "+x"(selected), "+x"(sums[0]), "+x"(sums[1]), "+x"(sums[2]), "+x"(sums[3]));
            UNROLL
            for (int k = 0; k < 4; k++)
                sums[k] ^= selected & ((const chunk *)map[j][k])[c];
        }
    }

    /* Word k of the result is the sum of the lanes of sums[k]. */
    __m128i s[4];
    UNROLL
    for (int k = 0; k < 4; k++) {
#ifdef __AVX2__
        s[k] = _mm256_castsi256_si128((__m256i)sums[k]) ^
               _mm256_extracti128_si256((__m256i)sums[k], 1);
#else
        s[k] = (__m128i)sums[k];
#endif
    }
    __m128i low = _mm_unpacklo_epi32(s[0], s[1]) ^ _mm_unpackhi_epi32(s[0], s[1]);
    __m128i high = _mm_unpacklo_epi32(s[2], s[3]) ^ _mm_unpackhi_epi32(s[2], s[3]);
    *r = _mm_unpacklo_epi64(low, high) ^ _mm_unpackhi_epi64(low, high);
}

#endif
