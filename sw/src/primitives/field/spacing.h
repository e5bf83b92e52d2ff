/* Portable products and squares, by integer spacing.
 *
 * An integer product is a carry-less product plus carries. Keep only every fourth bit of each
 * operand, and the carries land in the gaps, where a mask removes them. */
#ifndef GLS254_FIELD_SPACING_H
#define GLS254_FIELD_SPACING_H

#include "primitives/field/words.h"

#if WORD_BITS == 64
__extension__ typedef unsigned __int128 double_word;
#else
typedef uint64_t double_word;
#endif

/* Bits i, i + 4, i + 8, ... */
INLINE word phase(int i)
{
    return (word)-1 / 15 << i % 4;
}

NOINLINE double_word word_product(word a, word b)
{
    double_word product = 0;
    if (WORD_BITS == 64) {
        /* Sixteen terms would overflow a gap, so the low four bits of a go one at a time. */
        UNROLL
        for (int i = 0; i < 4; i++) {
            word bit = a & (word)1 << i;
            HIDE(bit);
            product ^= (double_word)bit * b;
        }
        a &= ~(word)15;
    }
    UNROLL
    for (int k = 0; k < 4; k++) {
        double_word sum = 0;
        UNROLL
        for (int i = 0; i < 4; i++)
            sum ^= (double_word)(a & phase(i)) * (b & phase(4 + k - i));
        product ^= sum & ((double_word)phase(k) << WORD_BITS | phase(k));
    }
    return product;
}

/* Karatsuba's method. */
INLINE void two_word_product(word r[4], const word a[2], const word b[2])
{
    double_word low = word_product(a[0], b[0]), high = word_product(a[1], b[1]);
    double_word middle = word_product(a[0] ^ a[1], b[0] ^ b[1]) ^ low ^ high;
    r[0] = (word)low;
    r[1] = (word)(low >> WORD_BITS) ^ (word)middle;
    r[2] = (word)high ^ (word)(middle >> WORD_BITS);
    r[3] = (word)(high >> WORD_BITS);
}

/* The product of two gf127, as four 64-bit pieces. */
INLINE void full_product(uint64_t c[4], const word a[WORDS], const word b[WORDS])
{
#if WORD_BITS == 64
    two_word_product(c, a, b);
#else
    const word a_sum[2] = {a[0] ^ a[2], a[1] ^ a[3]}, b_sum[2] = {b[0] ^ b[2], b[1] ^ b[3]};
    word parts[3][4];
    two_word_product(parts[0], a, b);
    two_word_product(parts[1], a + 2, b + 2);
    two_word_product(parts[2], a_sum, b_sum);
    uint64_t middle[2];
    copy_bytes(c, parts, 2 * sizeof parts[0]);
    copy_bytes(middle, parts[2], sizeof middle);
    uint64_t shared = c[1] ^ c[2];
    c[1] = shared ^ c[0] ^ middle[0];
    c[2] = shared ^ c[3] ^ middle[1];
#endif
}

/* z^128 = z^64 + z, so c2*z^128 + c3*z^192 = k*z^64 + (k + c3*z^64)*z with k = c2 + c3. */
NOINLINE void spacing_mul127(gf127 *r, const gf127 *a, const gf127 *b)
{
    uint64_t c[4];
    full_product(c, a->w, b->w);
    uint64_t k = c[2] ^ c[3];
    gf127_set(r, c[0] ^ k << 1, c[1] ^ k ^ k >> 63 ^ c[3] << 1);
}

/* The bits of `even` and `odd` in turn, by swapping ever larger blocks between them. */
INLINE void interleave(word r[2], word even, word odd)
{
    UNROLL
    for (int size = 1; size < WORD_BITS; size *= 2) {
        word swapped = (even >> size ^ odd) & (word)-1 / (((word)1 << size) + 1);
        odd ^= swapped;
        even ^= swapped << size;
    }
    r[0] = even;
    r[1] = odd;
}

/* Squaring is linear, so the reduction can come first. With 32-bit pieces a0..a3,
 * a^2 = (a0 + (a1 + a2 + a3)*z^32)^2 + z*((a2 + a3) + a3*z^32)^2. */
NOINLINE void spacing_square127(gf127 *r, const gf127 *a)
{
    uint64_t halves[2];
    gf127_get(halves, a);
    uint64_t odd = halves[1] ^ halves[1] >> 32, even = halves[0] ^ odd << 32;
    UNROLL
    for (int i = 0; i < WORDS; i += 2)
        interleave(r->w + i, (word)(even >> 16 * i), (word)(odd >> 16 * i));
}

INLINE void gf127_mul(gf127 *r, const gf127 *a, const gf127 *b)
{
    spacing_mul127(r, a, b);
}

INLINE void gf127_square(gf127 *r, const gf127 *a, int count)
{
    for (; count > 0; count--, a = r)
        spacing_square127(r, a);
}

/* (a0 + u*a1)(b0 + u*b1) = a0*b0 + a1*b1 + u*((a0 + a1)(b0 + b1) + a0*b0) */
NOINLINE void spacing_mul(gf *r, const gf *a, const gf *b)
{
    gf127 low, high, a_sum, b_sum;
    gf127_add(&a_sum, &a->c0, &a->c1);
    gf127_add(&b_sum, &b->c0, &b->c1);
    gf127_mul(&low, &a->c0, &b->c0);
    gf127_mul(&high, &a->c1, &b->c1);
    gf127_mul(&r->c1, &a_sum, &b_sum);
    gf127_add(&r->c0, &low, &high);
    gf127_add(&r->c1, &r->c1, &low);
}

INLINE void gf_mul(gf *r, const gf *a, const gf *b)
{
    spacing_mul(r, a, b);
}

INLINE void gf_square(gf *r, const gf *a)
{
    gf127_add(&r->c0, &a->c0, &a->c1);
    spacing_square127(&r->c0, &r->c0);
    spacing_square127(&r->c1, &a->c1);
}

#endif
