/* RV64IM: integer spacing in generated assembly. */
#define BACKEND rv64_spacing
#define BACKEND_NAME "spacing"
#define BACKEND_STRATEGY AFFINE_AND_HALVING
#define WORD_BITS 64
#define KERNEL(name) gls254_rv64_spacing_##name
#define LOOKUP_KERNEL

#include "primitives/field/kernels.h"

#include "backends/define.h"
