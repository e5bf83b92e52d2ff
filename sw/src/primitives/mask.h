/* Secret conditions. A mask is all ones for true and zero for false, and never steers a branch. */
#ifndef GLS254_MASK_H
#define GLS254_MASK_H

#include "primitives/platform.h"

typedef uint32_t mask;

#define MASK_TRUE UINT32_MAX

/* Hides what the compiler knows about a variable, so that it cannot reason its way to a branch or
 * regroup a sum. MemorySanitizer would report a secret in an asm statement and then lose track of
 * it, but follows one through a volatile copy. */
#ifdef MEMORY_SANITIZER
#define HIDE_IN(registers, variable) \
    ((void)((variable) = *(volatile __typeof__(variable)[]){variable}))
#else
#define HIDE_IN(registers, variable) __asm__("" : "+" registers(variable))
#endif

#define HIDE(variable) HIDE_IN("r", variable)

#if defined(__AVX512F__)
#define HIDE_VECTOR(variable) HIDE_IN("v", variable)
#elif defined(__x86_64__)
#define HIDE_VECTOR(variable) HIDE_IN("x", variable)
#endif

INLINE mask mask_from_bit(uint32_t bit)
{
    mask result = 0 - (bit & 1);
    HIDE(result);
    return result;
}

INLINE mask mask_nonzero(uint32_t x)
{
    x |= 0 - x;
    HIDE(x);
    return mask_from_bit(x >> 31);
}

INLINE mask mask_nonzero64(uint64_t x)
{
    return mask_nonzero((uint32_t)x | (uint32_t)(x >> 32));
}

INLINE uint64_t mask_widen(mask condition)
{
    return (uint64_t)(int64_t)(int32_t)condition;
}

INLINE int select_int(mask condition, int if_true, int if_false)
{
    return if_false ^ ((if_true ^ if_false) & (int)condition);
}

/* The first status unless it is 0. A status may tell whether a key is valid. */
INLINE int first_error(int first, int second)
{
    return select_int(mask_nonzero((uint32_t)first), first, second);
}

/* The functions below work on words, so `len` is a multiple of 4. Any alignment will do, but RISC-V
 * goes byte by byte unless it is told better. */
#define WORD_ALIGNED(pointer) __builtin_assume_aligned(pointer, 4)

typedef struct __attribute__((packed)) MAY_ALIAS {
    uint32_t value;
} unaligned_word;

#define WORD_AT(bytes, i) (((unaligned_word *)(bytes))[i].value)

/* Either input may be `out` itself. */
INLINE void select_bytes(void *out, mask condition, const void *if_true, const void *if_false,
                         size_t len)
{
    for (size_t i = 0; i < len / 4; i++) {
        const uint32_t other = WORD_AT(if_false, i);
        WORD_AT(out, i) = other ^ ((WORD_AT(if_true, i) ^ other) & condition);
    }
}

/* Copies the bytes if the condition holds, and otherwise writes `filler` in their place. */
INLINE void select_or_fill(void *out, mask condition, const void *in, uint8_t filler, size_t len)
{
    for (size_t i = 0; i < len / 4; i++)
        WORD_AT(out, i) = (WORD_AT(in, i) & condition) | (filler * 0x01010101U & ~condition);
}

INLINE mask bytes_equal(const void *a, const void *b, size_t len)
{
    uint32_t difference = 0;
    for (size_t i = 0; i < len / 4; i++)
        difference |= WORD_AT(a, i) ^ WORD_AT(b, i);
    return ~mask_nonzero(difference);
}

#undef WORD_AT

#endif
