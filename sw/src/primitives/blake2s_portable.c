/* The compression function of BLAKE2s in C. */
#include "primitives/blake2s.h"
#include "primitives/blake2s_rounds.h"

void gls254_hash_compress(hash_state *state, mask final)
{
    static const uint32_t iv[8] = {BLAKE2S_IV};
    uint32_t v[16];
    UNROLL_FOR_SPEED
    for (int i = 0; i < 8; i++) {
        v[i] = state->chain[i];
        v[8 + i] = iv[i];
    }
    v[12] ^= (uint32_t)state->length;
    v[13] ^= (uint32_t)(state->length >> 32);
    v[14] ^= final;

    hash_rounds(v, state->block);

    UNROLL_FOR_SPEED
    for (int i = 0; i < 8; i++)
        state->chain[i] ^= v[i] ^ v[8 + i];
}
