/* half.h on RV32 and RV64, with Zbc or Zbkc. */
#ifndef BINARY_HALF_ZBC_H
#define BINARY_HALF_ZBC_H

#include "roots.h"

#define FIELD_NAME "zbc"
#define STEP NOINLINE

/* Frees the registers that hold what was read through two pointers. */
#define RELOAD(a, b) __asm__ volatile("" : "+r"(a), "+r"(b))

enum { HALF_LIMBS = 128 / LIMB_BITS };

typedef struct {
    limb v[HALF_LIMBS];
} half;

typedef limb flag;

#include "half.h"

#define IN_ORDER(value) __asm__ volatile("" : "+r"(value))
#define EACH_LIMB(i) UNROLL for (int i = 0; i < HALF_LIMBS; i++) // NOLINT(*-macro-parentheses)

/* The compiler is not told about the extension, so these are clmul and clmulh by their fields. */
INLINE limb product_low(limb a, limb b)
{
    limb r;
    __asm__(".insn r 0x33, 1, 5, %0, %1, %2" : "=r"(r) : "r"(a), "r"(b));
    return r;
}

INLINE limb product_high(limb a, limb b)
{
    limb r;
    __asm__(".insn r 0x33, 3, 5, %0, %1, %2" : "=r"(r) : "r"(a), "r"(b));
    return r;
}

INLINE half half_of(uint64_t low, uint64_t high)
{
    return (half){{LIMBS_OF(low), LIMBS_OF(high)}};
}

INLINE uint64_t half_piece(half a, int index)
{
#if LIMB_BITS == 64
    return a.v[index];
#else
    return a.v[2 * index] | (uint64_t)a.v[2 * index + 1] << 32;
#endif
}

INLINE half half_add(half a, half b)
{
    EACH_LIMB(i) a.v[i] ^= b.v[i];
    return a;
}

INLINE half half_keep(half a, flag condition)
{
    EACH_LIMB(i) a.v[i] &= condition;
    return a;
}

INLINE flag half_bit(half a, int position)
{
    return 0 - (a.v[position / LIMB_BITS] >> position % LIMB_BITS & 1);
}

INLINE limb limb_of_pair(const half *low, const half *high, int index)
{
    return (index < HALF_LIMBS ? low : high)->v[index % HALF_LIMBS];
}

INLINE half half_window(half low, half high, int count)
{
    const int whole = count / LIMB_BITS, bits = count % LIMB_BITS;
    half r;
    EACH_LIMB(i)
    r.v[i] = limb_of_pair(&low, &high, whole + i) >> bits ^ limb_of_pair(&low, &high, whole + i + 1)
                                                                << (LIMB_BITS - bits);
    return r;
}

INLINE void halves_of(half r[2], const limb limbs[2 * HALF_LIMBS])
{
    EACH_LIMB(i)
    {
        r[0].v[i] = limbs[i];
        r[1].v[i] = limbs[HALF_LIMBS + i];
    }
}

/* A product of limbs costs as little as a sum, so Karatsuba's method does not pay at this size. */
INLINE void half_mul_add(half r[2], half a, half b)
{
    limb sum[2 * HALF_LIMBS];
    UNROLL
    for (int i = 0; i < 2 * HALF_LIMBS; i++)
        sum[i] = limb_of_pair(&r[0], &r[1], i);
    EACH_LIMB(i)
    {
        EACH_LIMB(j)
        {
            sum[i + j] ^= product_low(a.v[i], b.v[j]);
            sum[i + j + 1] ^= product_high(a.v[i], b.v[j]);
            IN_ORDER(sum[i + j]); /* or GCC keeps every product until the end, on the stack */
            IN_ORDER(sum[i + j + 1]);
        }
    }
    halves_of(r, sum);
}

INLINE void half_square(half r[2], half a)
{
    limb square[2 * HALF_LIMBS];
    EACH_LIMB(i)
    {
        square[2 * i] = product_low(a.v[i], a.v[i]);
        square[2 * i + 1] = product_high(a.v[i], a.v[i]);
    }
    halves_of(r, square);
}

INLINE void half_square_times_z(half r[2], half a)
{
    half_square(r, a);
    EACH_LIMB(i)
    {
        r[0].v[i] <<= 1;
        r[1].v[i] <<= 1;
    }
}

INLINE void half_settle(half *a)
{
    EACH_LIMB(i) IN_ORDER(a->v[i]);
}

INLINE flag flag_of(uint32_t bit)
{
    return 0 - (limb)bit;
}

INLINE uint32_t flag_bit(flag a)
{
    return a & 1;
}

INLINE uint64_t square32(uint32_t a)
{
#if LIMB_BITS == 64
    return product_low(a, a);
#else
    return product_low(a, a) | (uint64_t)product_high(a, a) << 32;
#endif
}

#endif
