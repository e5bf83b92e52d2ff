/* GF(2^254): the fastest of the library's fields that the compiler's target can run. */
#ifndef BINARY_FIELD254_H
#define BINARY_FIELD254_H

#define DEAR_PRODUCTS 0

#if defined(__VPCLMULQDQ__) && defined(__BMI2__)
#define FIELD_NAME "vpclmul"
#include "primitives/field/vpclmul.h"
#elif defined(__PCLMUL__) && defined(__AVX2__)
#define FIELD_NAME "pclmul-avx2"
#include "primitives/field/pclmul_avx2.h"
#elif defined(__PCLMUL__)
#define FIELD_NAME "pclmul"
#include "primitives/field/pclmul.h"
#elif defined(__aarch64__) && defined(__ARM_FEATURE_AES)
#define FIELD_NAME "pmull"
#include "primitives/field/pmull.h"
#elif defined(CURVES_ZBC)
#define FIELD_NAME "zbc"
#define WORD_BITS __riscv_xlen
#if WORD_BITS == 32
#define KERNEL(name) gls254_rv32_zbc_##name
#define SEVENFOLD_KERNEL
#else
#define KERNEL(name) gls254_rv64_zbc_##name
#endif
#include "primitives/field/kernels.h"
#else
#define FIELD_NAME "spacing"
#define WORD_BITS 64
#include "primitives/field/spacing.h"
#endif

#include "primitives/field/invert.h"
#include "primitives/field/solve.h"

#endif
