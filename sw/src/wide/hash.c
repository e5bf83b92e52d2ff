/* The compression function of BLAKE2s, with its rounds in the wide unit. */
#include "primitives/blake2s.h"
#include "primitives/blake2s_constants.h"
#include "wide/instructions.h"

/* Each load is done one step ahead, since the instruction behind it would wait for it. */
#define LOAD_CHAIN(i) chain[i] = state->chain[i];
#define PUT_BLOCK(i)                                                      \
    {                                                                     \
        uint32_t first = state->block[i], second = state->block[8 + (i)]; \
        HIDE(second);                                                     \
        WIDE_HASH_PUT(16 + (i), first);                                   \
        WIDE_HASH_PUT(24 + (i), second);                                  \
    }
#define PUT_STATE(i)            \
    WIDE_HASH_PUT(i, chain[i]); \
    WIDE_HASH_PUT(8 + (i), iv[i] ^ counter[i]);
#define GET(i) WIDE_HASH_GET(mixed[i], i);
#define STORE_CHAIN(i) state->chain[i] = chain[i] ^ mixed[i];

void gls254_wide_hash_compress(hash_state *state, mask final)
{
    static const uint32_t iv[8] = {BLAKE2S_IV};
    const uint32_t counter[8] = {
        [4] = (uint32_t)state->length, (uint32_t)(state->length >> 32), final};
    uint32_t chain[8], mixed[8];
    const uint32_t status = wide_claim();
    EACH_OF_EIGHT(PUT_BLOCK)
    EACH_OF_EIGHT(LOAD_CHAIN)
    EACH_OF_EIGHT(PUT_STATE)
    WIDE_HASH_ROUNDS();
    EACH_OF_EIGHT(GET)
    WIDE_HASH_ERASE();
    wide_release(status);
    EACH_OF_EIGHT(STORE_CHAIN)
}
