/* Integers as arrays of limbs, in constant time. One multiply-and-add loop does all the arithmetic:
 * a build for size has it only once, and any other build specialises each use of it. */
#ifndef GLS254_LIMBS_H
#define GLS254_LIMBS_H

#include "primitives/scalar.h"

#ifdef WIDE_LIMBS
#include "wide/instructions.h"
#endif

#if WIDE_MULTIPLY
__extension__ typedef unsigned __int128 double_limb;
#define U64(x) x
#else
typedef uint64_t double_limb;
#define U64(x) (uint32_t)(x), (uint32_t)((uint64_t)(x) >> 32)
#endif

/* N64 is the number of limbs in 64 bits, and so on. */
enum {
    LIMB_BITS = 8 * sizeof(limb),
    N64 = 64 / LIMB_BITS,
    N128 = 2 * N64,
    N256 = 4 * N64,
    N384 = 6 * N64,
    N512 = 8 * N64
};

INLINE double_limb multiply_limbs(limb a, limb b)
{
#ifdef __aarch64__ /* GCC would sometimes use the 64-bit multiplication; see WIDE_MULTIPLY */
    if (!(__builtin_constant_p(a) && a == 1) && !(__builtin_constant_p(b) && b == 0)) {
        double_limb product;
        __asm__("umull %0, %w1, %w2" : "=r"(product) : "r"(a), "r"(b));
        return product;
    }
#endif
    return (double_limb)a * b;
}

/* Adds a*b and the carry to the sum's limb, and returns the next carry. */
INLINE limb multiply_add(limb *sum, limb a, limb b, limb carry)
{
#if defined(__arm__) && !defined(VARIABLE_TIME_MULTIPLY) /* compilers seldom find this */
    __asm__("umaal %0, %1, %2, %3" : "+r"(*sum), "+r"(carry) : "r"(a), "r"(b));
    return carry;
#elif defined(__riscv) /* with no carry flag, compilers make more of double limbs than this */
    const double_limb product = multiply_limbs(a, b);
    const limb low = (limb)product + *sum;
    *sum = low + carry;
    return (limb)(product >> LIMB_BITS) + (low < (limb)product) + (*sum < carry);
#else
    const double_limb column = multiply_limbs(a, b) + *sum + carry;
    *sum = (limb)column;
    return (limb)(column >> LIMB_BITS);
#endif
}

/* sum += factor * (a ^ flip) + (factor & flip), on n limbs. Returns the carry. */
INLINE_FOR_SPEED limb accumulate(limb *sum, int n, const limb *a, limb factor, limb flip)
{
    limb carry = factor & flip;
#ifdef WIDE_LIMBS /* whose loads and stores keep their distance from it, as they would wait */
    limb terms[N384], sums[N384];
    UNROLL_FOR_SPEED
    for (int i = 0; i < n; i++) {
        terms[i] = a[i] ^ flip;
        sums[i] = sum[i];
    }
    WIDE_FACTOR(factor, carry);
    UNROLL_FOR_SPEED
    for (int i = 0; i < n; i++)
        WIDE_MULTIPLY_ADD(sums[i], terms[i], sums[i]);
    WIDE_MULTIPLY_ADD(carry, 0, 0);
    UNROLL_FOR_SPEED
    for (int i = 0; i < n; i++)
        sum[i] = sums[i];
#else
    UNROLL_FOR_SPEED
    for (int i = 0; i < n; i++)
        carry = multiply_add(&sum[i], factor, a[i] ^ flip, carry);
#endif
    return carry;
}

/* MemorySanitizer cannot follow these builtins. */
#if defined(__x86_64__) && WIDE_MULTIPLY && !defined(MEMORY_SANITIZER)
#include <immintrin.h>

/* Compilers keep a carry in the flag only if they are told to. Each returns the last one. */
#define CARRY_CHAIN(name, step)                       \
    INLINE limb name(limb *x, int n, const limb *a)   \
    {                                                 \
        unsigned char carry = 0;                      \
        UNROLL                                        \
        for (int i = 0; i < n; i++) {                 \
            unsigned long long result;                \
            carry = step(carry, x[i], a[i], &result); \
            x[i] = result;                            \
        }                                             \
        return carry;                                 \
    }

CARRY_CHAIN(add, _addcarry_u64)
CARRY_CHAIN(subtract, _subborrow_u64)

INLINE void add_if(limb *sum, const limb a[N256], limb bit)
{
    limb masked[N256];
    UNROLL
    for (int i = 0; i < N256; i++)
        masked[i] = a[i] & (0 - bit);
    add(sum, N256, masked);
}

#else

/* The last carry is dropped. */
INLINE void add(limb *sum, int n, const limb *a)
{
    accumulate(sum, n, a, 1, 0);
}

/* Returns 1 if the difference is negative, and otherwise 0. */
INLINE limb subtract(limb *difference, int n, const limb *a)
{
    return accumulate(difference, n, a, 1, (limb)-1) ^ 1;
}

/* Adds a if the bit is 1. */
INLINE void add_if(limb *sum, const limb a[N256], limb bit)
{
    accumulate(sum, N256, a, bit, 0);
}

#endif

/* sum += factor * a. The sum has one more limb, which must not overflow. */
INLINE void add_multiple(limb *sum, int n, const limb *a, limb factor)
{
    sum[n] += accumulate(sum, n, a, factor, 0);
}

/* out = a, with zeros above its a_n limbs. This never calls the C library. */
INLINE_FOR_SPEED void extend(limb *out, int n, const limb *a, int a_n)
{
    UNROLL_FOR_SPEED
    for (int i = 0; i < n; i++)
        out[i] = i < a_n ? a[i] : 0;
}

/* out = a / 2^count, for a count below LIMB_BITS. a has one more limb. */
INLINE_FOR_SPEED void shift_right(limb *out, int n, const limb *a, int count)
{
    UNROLL_FOR_SPEED
    for (int i = 0; i < n; i++)
        out[i] = a[i] >> count | a[i + 1] << (LIMB_BITS - count);
}

/* out = a * b */
INLINE_FOR_SPEED void multiply(limb out[N256], const limb a[N128], const limb *b, int b_n)
{
    extend(out, N256, NULL, 0);
    UNROLL_FOR_SPEED
    for (int i = 0; i < b_n; i++)
        add_multiple(out + i, N128, a, b[i]);
}

#endif
