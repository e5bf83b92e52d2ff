/* Point multiplication in the wide unit, which the caller has claimed. The core cuts digits and
 * counts, and the recorded programs do the rest. The total stays in the unit.
 *
 * A digit picks its entry with one instruction, whose time does not depend on it. The additions are
 * complete, so no scalar is a special case. */
#ifndef GLS254_WIDE_MULTIPLY_H
#define GLS254_WIDE_MULTIPLY_H

#include "multiply/digits.h"
#include "wide/programs.h"

enum { TABLES = 4, COMB_PASSES = 8, TABLE_BITS = 7 }; /* as in vectors/wide_comb.py */
enum { TEETH = 3, SCALAR_DIGITS = 43, CHALLENGE_DIGITS = 22 };
enum { DIGITS_IN_A_WORD = 7 }; /* which divides both counts, but for their first digit */

/* Bit `row` of each of the eight bytes. No two terms of this product meet, so none carries. */
INLINE uint32_t teeth_of(const uint32_t words[2], unsigned row)
{
    const uint32_t low = words[0] >> row & 0x01010101, high = words[1] >> row & 0x01010101;
    return (low | high << 4) * 0x01020408 >> 24;
}

NOINLINE void total_of_generator(const scalar *k)
{
    static const table_point start = {
#include "wide/generator_start.inc"
    };
    typedef uint32_t MAY_ALIAS words[TABLES][2];
    program_load_entry(start);
    program_start(0, 0);
    for (unsigned row = COMB_PASSES; row-- > 0;) {
        program_double();
        for (uint32_t table = 0; table < TABLES; table++) {
            const uint32_t signs = teeth_of((*(const words *)k)[table], row);
            const mask negative = ~mask_from_bit(signs >> TABLE_BITS);
            const uint32_t index = table << TABLE_BITS | ((signs ^ negative) & 127);
            WIDE_GENERATOR(ENTRY, index, 0);
            WIDE_GENERATOR(ENTRY + 1, index, 1);
            program_add_entry(negative);
        }
    }
}

/* Of the signs in the top bits of p and q. */
INLINE digit select_entry(uint32_t p, uint32_t q)
{
    const digit d = gaussian_digit(p >> (32 - TEETH), q >> (32 - TEETH), TEETH);
    WIDE_SELECT(ENTRY, d & 15, 0);
    WIDE_SELECT(ENTRY + 1, d & 15, 1);
    return d;
}

/* The signs of the `count` digits below the one given, in the top bits. */
INLINE uint32_t signs_below(const bit_string *signs, unsigned digits, unsigned count)
{
    return bits_from(signs, (digits - count) * TEETH) << (32 - count * TEETH);
}

/* The signs times key/(1 + mu), as in multiply/window.h. The key has Z = 1. A program reads only
 * bit 0 of a mask. */
NOINLINE void total_of_key(const element *key, const uint8_t encoding[32],
                           const sign_strings *signs, unsigned digits)
{
    program_table(key, encoding);
    digit d = select_entry(signs_below(&signs->p, digits, 1), signs_below(&signs->q, digits, 1));
    program_start(d / DIGIT_ZETA, d / DIGIT_NEGATE);
    for (digits--; digits > 0; digits -= DIGITS_IN_A_WORD) {
        uint32_t p = signs_below(&signs->p, digits, DIGITS_IN_A_WORD);
        uint32_t q = signs_below(&signs->q, digits, DIGITS_IN_A_WORD);
        for (unsigned i = 0; i < DIGITS_IN_A_WORD; i++, p <<= TEETH, q <<= TEETH) {
            d = select_entry(p, q);
            program_window(d / DIGIT_ZETA, d / DIGIT_NEGATE);
        }
    }
}

/* -(1 + mu)*(c0 + c1*mu) has the parts c1 - c0 and -c0 - c1. If those are even, this makes them odd
 * by adding 1 to c0, and returns true. */
NOINLINE bool challenge_signs_var(sign_strings *signs, const uint8_t c[16])
{
    uint64_t parts[2];
    copy_bytes(parts, c, sizeof parts);
    const uint64_t c0 = parts[0], c1 = parts[1];

    /* The signs of 2h + 1 are the bits of h + 2^65. Either way 2h is the part, less 1 if it is odd
     * and less 2 if it is even. */
    const uint64_t p = c1 + ~c0, q = ~(c0 + c1);
    const uint32_t p_top = c1 > c0 ? 4 : 3, q_top = c0 + c1 < c0 ? 2 : 3;
    signs->p = (bit_string){{(uint32_t)(p >> 1), (uint32_t)(p >> 33) | p_top << 31, p_top >> 1}};
    signs->q = (bit_string){{(uint32_t)(q >> 1), (uint32_t)(q >> 33) | q_top << 31, q_top >> 1}};
    return (c0 ^ c1) % 2 == 0;
}

#endif
