#include "primitives/blake2s.h"

enum { BLOCK_BYTES = 64, ROUNDS = 10 };

/* Unrolled rounds take about 6 KB on RV32, which a microcontroller can put to better use. */
#if UINTPTR_MAX > UINT32_MAX && !defined(__OPTIMIZE_SIZE__)
#define UNROLL_ROUNDS UNROLL
#else
#define UNROLL_ROUNDS
#endif

static const uint32_t iv[8] = {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
                               0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19};

static const uint8_t sigma[ROUNDS][16] = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
    {14, 10, 4, 8, 9, 15, 13, 6, 1, 12, 0, 2, 11, 7, 5, 3},
    {11, 8, 12, 0, 5, 2, 15, 13, 10, 14, 3, 6, 7, 1, 9, 4},
    {7, 9, 3, 1, 13, 12, 11, 14, 2, 6, 5, 10, 4, 0, 15, 8},
    {9, 0, 5, 7, 2, 4, 10, 15, 14, 1, 11, 12, 6, 8, 3, 13},
    {2, 12, 6, 10, 0, 11, 8, 3, 4, 13, 7, 5, 15, 14, 1, 9},
    {12, 5, 1, 15, 14, 13, 4, 10, 0, 7, 6, 3, 9, 2, 8, 11},
    {13, 11, 7, 14, 12, 1, 3, 9, 5, 0, 15, 4, 8, 6, 2, 10},
    {6, 15, 14, 9, 11, 3, 0, 8, 12, 2, 13, 7, 1, 4, 10, 5},
    {10, 2, 8, 4, 7, 6, 1, 5, 15, 11, 9, 14, 3, 12, 13, 0},
};

INLINE uint32_t rotate_right(uint32_t x, int count)
{
    return x >> count | x << (32 - count);
}

/* The function G on row 0 of `column`, and on each further row `slant` columns to the right. */
INLINE void mix(uint32_t v[16], int column, int slant, uint32_t x, uint32_t y)
{
    uint32_t *a = &v[column], *b = &v[4 + (column + slant) % 4];
    uint32_t *c = &v[8 + (column + 2 * slant) % 4], *d = &v[12 + (column + 3 * slant) % 4];
    *d = rotate_right(*d ^ (*a += x + *b), 16);
    *b = rotate_right(*b ^ (*c += *d), 12);
    *d = rotate_right(*d ^ (*a += y + *b), 8);
    *b = rotate_right(*b ^ (*c += *d), 7);
}

NOINLINE void compress(uint32_t chain[8], const uint32_t block[16], uint64_t length, bool final)
{
    uint32_t v[16];
    UNROLL
    for (int i = 0; i < 8; i++) {
        v[i] = chain[i];
        v[8 + i] = iv[i];
    }
    v[12] ^= (uint32_t)length;
    v[13] ^= (uint32_t)(length >> 32);
    v[14] ^= final ? UINT32_MAX : 0;

    UNROLL_ROUNDS
    for (int round = 0; round < ROUNDS; round++) {
        const uint8_t *order = sigma[round];
        UNROLL
        for (int i = 0; i < 8; i++, order += 2)
            mix(v, i % 4, i / 4, block[order[0]], block[order[1]]);
    }

    UNROLL
    for (int i = 0; i < 8; i++)
        chain[i] ^= v[i] ^ v[8 + i];
}

static void start_chain(uint32_t chain[8])
{
    copy_bytes(chain, iv, sizeof iv);
    chain[0] ^= 0x01010020; /* depth 1, fanout 1, no key, 32 bytes of digest */
}

static size_t buffered(const hash_state *state)
{
    return state->length == 0 ? 0 : (size_t)((state->length - 1) % BLOCK_BYTES) + 1;
}

void gls254_hash_init(hash_state *state)
{
    start_chain(state->chain);
    state->length = 0;
}

void gls254_hash_update(hash_state *state, const void *data, size_t len)
{
    const uint8_t *next = data;
    size_t used = buffered(state);
    while (len > 0) {
        if (used == BLOCK_BYTES) {
            compress(state->chain, state->block, state->length, false);
            used = 0;
        }
        size_t part = len < BLOCK_BYTES - used ? len : BLOCK_BYTES - used;
        if (part == BLOCK_BYTES) /* a constant size needs no call */
            copy_bytes(state->block, next, BLOCK_BYTES);
        else
            copy_bytes((uint8_t *)state->block + used, next, part);
        state->length += part;
        used += part;
        next += part;
        len -= part;
    }
}

void gls254_hash_final(uint8_t digest[32], hash_state *state)
{
    size_t used = buffered(state);
    fill_bytes((uint8_t *)state->block + used, 0, BLOCK_BYTES - used);
    compress(state->chain, state->block, state->length, true);
    copy_bytes(digest, state->chain, sizeof state->chain);
}

/* Never inlined, so that its state lies in the stack that a caller wipes. */
__attribute__((noinline)) void gls254_hash_whole(uint8_t digest[32], const void *data, size_t len)
{
    hash_state state;
    gls254_hash_init(&state);
    gls254_hash_update(&state, data, len);
    gls254_hash_final(digest, &state);
}

void gls254_hash_first_block(uint32_t chain[8], const uint32_t block[16])
{
    start_chain(chain);
    compress(chain, block, BLOCK_BYTES, false);
}

void gls254_hash_resume(hash_state *state, const uint32_t chain[8], uint64_t next)
{
    copy_bytes(state->chain, chain, sizeof state->chain);
    copy_bytes(state->block, &next, sizeof next);
    state->length = BLOCK_BYTES + sizeof next;
}
