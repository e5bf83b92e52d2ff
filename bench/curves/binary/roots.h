/* The even and the odd bits of a polynomial, from which its square root follows. */
#ifndef BINARY_ROOTS_H
#define BINARY_ROOTS_H

#include "integer.h"

#if defined(__VPCLMULQDQ__) && defined(__BMI2__) /* older AMD processors have a slow PEXT */
#include <immintrin.h>
#define FAST_PEXT
#endif

/* One step in sorting the even bits of two limbs into the first, and the odd ones into the other.
 */
INLINE void exchange(limb pair[2], int size)
{
    const limb moved = (pair[0] >> size ^ pair[1]) & ~(limb)0 / (((limb)1 << size) + 1);
    pair[1] ^= moved;
    pair[0] ^= moved << size;
}

/* low + high*z^64 = even^2 + odd^2*z */
INLINE void root_parts(uint64_t *even, uint64_t *odd, uint64_t low, uint64_t high)
{
#ifdef FAST_PEXT
    const uint64_t evens = UINT64_MAX / 3;
    *even = _pext_u64(low, evens) | _pext_u64(high, evens) << 32;
    *odd = _pext_u64(low, ~evens) | _pext_u64(high, ~evens) << 32;
#else
    limb w[] = {LIMBS_OF(low), LIMBS_OF(high)};
    UNROLL
    for (int size = LIMB_BITS / 2; size > 0; size /= 2) {
        exchange(w, size);
        if (LIMB_BITS == 32)
            exchange(w + 64 / LIMB_BITS, size);
    }
#if LIMB_BITS == 64
    *even = w[0];
    *odd = w[1];
#else
    *even = w[0] | (uint64_t)w[2] << 32;
    *odd = w[1] | (uint64_t)w[3] << 32;
#endif
#endif
}

#endif
