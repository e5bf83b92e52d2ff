/* The paper's "raw ECDH" (section 3.3), which exists only for benchmarks: no compression, no hash,
 * and nothing is wiped. A raw point is the 64 bytes of its X and S for Z = 1, in the paper's
 * coordinates. These calls run on the field of the backend in use, and take constant time. */
#ifndef RAW_ECDH_H
#define RAW_ECDH_H

#include <stdbool.h>
#include <stdint.h>

/* The paper's five, by the dimension of their table and the bits in a window, and the library's. */
typedef enum {
    RAW_1DT_3,
    RAW_1DT_4,
    RAW_1DT_5,
    RAW_2DT_2,
    RAW_2DT_3,
    RAW_OURS,
    RAW_METHODS
} raw_method;

/* out = k * in. Fails, with zeros, unless `in` is in the group and k is below its order. */
bool raw_ecdh(raw_method method, uint8_t out[64], const uint8_t in[64], const uint8_t k[32]);

/* The raw form of an encoded point. */
bool raw_from_encoding(uint8_t out[64], const uint8_t in[32]);

#endif
