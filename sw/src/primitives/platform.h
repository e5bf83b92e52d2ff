/* What the library needs from the compiler and the processor. */
#ifndef GLS254_PLATFORM_H
#define GLS254_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef __GNUC__
#error "gls254 needs GCC or Clang, whose asm barriers keep masks from being turned into branches"
#endif

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "gls254 supports little-endian processors only"
#endif

/* Integer spacing and scalar arithmetic both multiply secrets. The Cortex-M3 and the Arm cores
 * before Armv6 finish small products early. Armv6-M, Armv8-M Baseline, Thumb-1 and RISC-V without
 * M call a library routine that branches. The Cortex-M4 and its successors are told apart from
 * the M3 by their DSP extension. */
#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define VARIABLE_TIME_MULTIPLY
#elif defined(__arm__) && (__ARM_ARCH < 6 || !defined(__ARM_FEATURE_DSP))
#define VARIABLE_TIME_MULTIPLY
#endif

#if defined(VARIABLE_TIME_MULTIPLY) && !defined(GLS254_VERIFY_ONLY)
#error "On this processor multiplying takes variable time, which would leak private keys. \
Build with -DGLS254_VERIFY_ONLY=ON for a library that only verifies signatures."
#endif

/* Whether secrets may enter a 64 x 64-bit product. Not on AArch64: the Cortex-A53 and A55 finish
 * one early when its operands are small. The wide unit's limbs have 32 bits, in its twin too. */
#if (defined(__x86_64__) || (defined(__riscv) && __riscv_xlen == 64)) && !defined(WIDE_LIMBS)
#define WIDE_MULTIPLY 1
#else
#define WIDE_MULTIPLY 0
#endif

#ifdef __has_feature
#if __has_feature(memory_sanitizer)
#define MEMORY_SANITIZER
#endif
#endif

/* Forced inlining without optimisation would only make huge stack frames. */
#ifdef __OPTIMIZE__
#define INLINE static inline __attribute__((always_inline, unused))
#else
#define INLINE static inline __attribute__((unused))
#endif
#define NOINLINE static __attribute__((noinline, unused))
#define UNROLL _Pragma("GCC unroll 16")

/* For code that a build for size keeps rolled up, and has only once. */
#ifdef __OPTIMIZE_SIZE__
#define UNROLL_FOR_SPEED
#define INLINE_FOR_SPEED NOINLINE
#else
#define UNROLL_FOR_SPEED UNROLL
#define INLINE_FOR_SPEED INLINE
#endif

/* For x86-64 code outside the backends, which runs only if the one in use needs AVX2. */
#define WITH_AVX2 __attribute__((target("avx2")))

/* For types that are laid over tables or over the caller's objects. */
#define MAY_ALIAS __attribute__((may_alias))

/* A freestanding build has no <string.h>. */
#define copy_bytes __builtin_memcpy
#define fill_bytes __builtin_memset

/* Between a copy to an object and a copy from it, which Clang would join into a call of memmove. */
#ifdef MEMORY_SANITIZER /* which takes whatever an asm statement writes to be public */
#define KEEP_COPY(object) __asm__ volatile("" : : "r"(&(object)) : "memory")
#else
#define KEEP_COPY(object) __asm__("" : "+m"(object))
#endif

#endif
