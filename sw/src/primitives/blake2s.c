#include "primitives/blake2s.h"

#include "primitives/blake2s_constants.h"

_Static_assert(offsetof(hash_state, block) == BLAKE2S_BLOCK_OFFSET, "as the assembly has it");
_Static_assert(offsetof(hash_state, length) == BLAKE2S_LENGTH_OFFSET, "as the assembly has it");

/* RISC-V cannot load an unaligned word quickly, so compilers would call memcpy for this. */
INLINE void copy_16_bytes(uint8_t *to, const uint8_t *from)
{
#ifdef __riscv
    UNROLL
    for (int i = 0; i < 16; i += 2) {
        const uint8_t first = from[i], second = from[i + 1];
        to[i] = first;
        to[i + 1] = second;
    }
#else
    copy_bytes(to, from, 16);
#endif
}

/* The tag before a message leaves it unaligned, which a small C library copies byte by byte. */
INLINE void copy_part(uint8_t *to, const uint8_t *from, size_t len)
{
#ifndef __OPTIMIZE_SIZE__
    if (len == HASH_BLOCK_BYTES && (uintptr_t)from % sizeof(uintptr_t) == 0) {
        copy_bytes(to, from, HASH_BLOCK_BYTES);
        return;
    }
    for (; len >= 16; len -= 16, to += 16, from += 16)
        copy_16_bytes(to, from);
#endif
    for (; len > 0; len--)
        *to++ = *from++;
}

INLINE_FOR_SPEED void copy_words(uint32_t *to, const uint32_t *from, int count)
{
    UNROLL_FOR_SPEED
    for (int i = 0; i < count; i++)
        to[i] = from[i];
}

void gls254_hash_init(hash_state *state)
{
    /* The parameters are depth 1, fanout 1, no key, and 32 bytes of digest. */
    static const uint32_t first_chain[8] = {0x01010020 ^ BLAKE2S_IV};
    copy_words(state->chain, first_chain, 8);
    state->length = 0;
}

void gls254_hash_update(hash_state *state, const void *data, size_t len)
{
    const uint8_t *next = data;
    size_t used = hash_buffered(state);
    while (len > 0) {
        if (used == HASH_BLOCK_BYTES) {
#ifdef __x86_64__
            const size_t whole = (len - 1) / HASH_BLOCK_BYTES * HASH_BLOCK_BYTES;
            gls254_hash_compress_more(state, next, whole);
            next += whole;
            len -= whole;
#else
            hash_compress(state, 0);
#endif
            used = 0;
        }
        size_t part = len < HASH_BLOCK_BYTES - used ? len : HASH_BLOCK_BYTES - used;
        copy_part((uint8_t *)state->block + used, next, part);
        state->length += part;
        used += part;
        next += part;
        len -= part;
    }
}

void gls254_hash_final(uint8_t digest[32], hash_state *state)
{
    size_t used = hash_buffered(state);
    fill_bytes((uint8_t *)state->block + used, 0, HASH_BLOCK_BYTES - used);
    hash_compress(state, MASK_TRUE);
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

void gls254_hash_resume(hash_state *state, const uint32_t chain[8], uint64_t next)
{
    copy_words(state->chain, chain, 8);
    state->block[0] = (uint32_t)next;
    state->block[1] = (uint32_t)(next >> 32);
    state->length = HASH_BLOCK_BYTES + sizeof next;
}
