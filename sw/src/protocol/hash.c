/* The public BLAKE2s calls. */
#include "gls254.h"
#include "primitives/blake2s.h"
#include "primitives/wipe.h"

_Static_assert(sizeof(hash_state) == sizeof(gls254_blake2s_state), "stated size");

void gls254_blake2s(uint8_t digest[32], const uint8_t *data, size_t len)
{
    WIPE_AFTER(STACK_SCALAR, gls254_hash_whole(digest, data, len));
}

void gls254_blake2s_init(gls254_blake2s_state *state)
{
    gls254_hash_init((hash_state *)state);
}

/* A state of zeros, such as gls254_blake2s_final() leaves, is an empty one. */
static hash_state *started(gls254_blake2s_state *state)
{
    hash_state *inside = (hash_state *)state;
    if (inside->length == 0)
        gls254_hash_init(inside);
    return inside;
}

void gls254_blake2s_update(gls254_blake2s_state *state, const uint8_t *data, size_t len)
{
    WIPE_AFTER(STACK_SCALAR, gls254_hash_update(started(state), data, len));
}

NOINLINE void hash_rest(uint8_t digest[32], gls254_blake2s_state *state)
{
    hash_state copy = *started(state);
    gls254_wipe(state, sizeof *state);
    gls254_hash_final(digest, &copy);
}

void gls254_blake2s_final(uint8_t digest[32], gls254_blake2s_state *state)
{
    WIPE_AFTER(STACK_SCALAR, hash_rest(digest, state));
}
