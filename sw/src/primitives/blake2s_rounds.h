/* The ten rounds of BLAKE2s in C. */
#ifndef GLS254_BLAKE2S_ROUNDS_H
#define GLS254_BLAKE2S_ROUNDS_H

#include "primitives/blake2s_constants.h"
#include "primitives/platform.h"

#define ROW(...) {__VA_ARGS__},

static const uint8_t sigma[10][16] = {BLAKE2S_SIGMA(ROW)};

INLINE uint32_t rotate_right(uint32_t x, int count)
{
    return x >> count | x << (32 - count);
}

/* The function G on row 0 of `column`, and on each further row `slant` columns to the right. */
INLINE void mix(uint32_t v[16], unsigned column, unsigned slant, uint32_t x, uint32_t y)
{
    uint32_t *a = &v[column], *b = &v[4 + (column + slant) % 4];
    uint32_t *c = &v[8 + (column + 2 * slant) % 4], *d = &v[12 + (column + 3 * slant) % 4];
    *d = rotate_right(*d ^ (*a += x + *b), 16);
    *b = rotate_right(*b ^ (*c += *d), 12);
    *d = rotate_right(*d ^ (*a += y + *b), 8);
    *b = rotate_right(*b ^ (*c += *d), 7);
}

INLINE void hash_rounds(uint32_t v[16], const uint32_t block[16])
{
    UNROLL_FOR_SPEED
    for (int round = 0; round < 10; round++) {
        const uint8_t *order = sigma[round];
        UNROLL_FOR_SPEED
        for (unsigned i = 0; i < 8; i++, order += 2)
            mix(v, i % 4, i / 4, block[order[0]], block[order[1]]);
    }
}

#endif
