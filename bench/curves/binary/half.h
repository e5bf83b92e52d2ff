/* Binary polynomials of 128 bits, of which an element of GF(2^257) has two. A `flag` is one bit,
 * as a mask. Each machine's file defines both types, includes this, and defines the functions. */
#ifndef BINARY_HALF_H
#define BINARY_HALF_H

static inline half half_of(uint64_t low, uint64_t high);
static inline uint64_t half_piece(half a, int index);
static inline half half_add(half a, half b);
static inline half half_keep(half a, flag condition);

/* Bit `position` of a, and the lowest 128 bits of (low + high*z^128) / z^count. Both numbers are
 * constants below 128, and `count` is no multiple of 32. */
static inline flag half_bit(half a, int position);
static inline half half_window(half low, half high, int count);

/* r += a*b, r = a^2 and r = a^2*z, low half first. */
static inline void half_mul_add(half r[2], half a, half b);
static inline void half_square(half r[2], half a);
static inline void half_square_times_z(half r[2], half a);

/* Ends a step of a long sum, so that the compiler does not gather all the terms first. */
static inline void half_settle(half *a);

static inline flag flag_of(uint32_t bit);
static inline uint32_t flag_bit(flag a);

static inline uint64_t square32(uint32_t a);

#endif
