/* RV64 with clmul and clmulh, which both Zbc and Zbkc have. */
#define BACKEND rv64_zbc
#define BACKEND_NAME "zbc"
#define BACKEND_STRATEGY PROJECTIVE
#define AFFINE_TABLE
#define BACKEND_NEEDS CPU_ZBC
#define WORD_BITS 64
#define KERNEL(name) gls254_rv64_zbc_##name
#define LOOKUP_KERNEL
#define SEVENFOLD_KERNEL

#include "primitives/field/kernels.h"

#include "backends/define.h"
