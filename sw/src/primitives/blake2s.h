/* BLAKE2s-256 without key, salt or personalisation (RFC 7693). These calls do not wipe their
 * frames. */
#ifndef GLS254_BLAKE2S_H
#define GLS254_BLAKE2S_H

#include "primitives/mask.h"
#include "wide/in_use.h"

enum { HASH_BLOCK_BYTES = 64 };

typedef struct MAY_ALIAS {
    uint32_t chain[8];
    uint32_t block[16]; /* the last 1 to 64 bytes: only at the end is a block known to be final */
    uint64_t length;
} hash_state;

INLINE size_t hash_buffered(const hash_state *state)
{
    return state->length == 0 ? 0 : (size_t)((state->length - 1) % HASH_BLOCK_BYTES) + 1;
}

/* Takes the block into the chain. The build picks one of the files blake2s_*. */
void gls254_hash_compress(hash_state *state, mask final);

/* The same, wherever the backend in use does it best. */
INLINE void hash_compress(hash_state *state, mask final)
{
    PREFER_WIDE(hash_compress, state, final);
    gls254_hash_compress(state, final);
}

void gls254_hash_init(hash_state *state);
void gls254_hash_update(hash_state *state, const void *data, size_t len);
void gls254_hash_final(uint8_t digest[32], hash_state *state);
void gls254_hash_whole(uint8_t digest[32], const void *data, size_t len);

/* Starts a hash of at least a block, which the caller writes where this says. */
INLINE uint8_t *hash_open(hash_state *state)
{
    gls254_hash_init(state);
    state->length = HASH_BLOCK_BYTES;
    return (uint8_t *)state->block;
}

/* Starts a hash with two halves of a block. On a small processor a plain copy would be slow. */
INLINE void hash_start(hash_state *state, const void *first, const void *second)
{
#ifdef __x86_64__
    uint8_t *block = hash_open(state);
    copy_bytes(block, first, HASH_BLOCK_BYTES / 2);
    copy_bytes(block + HASH_BLOCK_BYTES / 2, second, HASH_BLOCK_BYTES / 2);
#else
    gls254_hash_init(state);
    gls254_hash_update(state, first, HASH_BLOCK_BYTES / 2);
    gls254_hash_update(state, second, HASH_BLOCK_BYTES / 2);
#endif
}

/* Continues from the chain after one block, with the message's next 8 bytes. */
void gls254_hash_resume(hash_state *state, const uint32_t chain[8], uint64_t next);

/* Every hash of the protocol ends with one byte and then some data. */
typedef struct {
    uint8_t tag;
    const uint8_t *data;
    size_t len;
} hash_ending;

/* One hash of a batch. Its digest overlaps no input, and is written more than once. */
typedef struct {
    hash_state state;
    hash_ending ending;
    uint8_t *digest;
} hash_job;

#ifdef __x86_64__

/* Takes the block into the chain, and then whole blocks that are not the last. */
void gls254_hash_compress_more(hash_state *state, const uint8_t *blocks, size_t len);

/* The first is for a block that is not the last. Both take a depth from WIPED_BY_HASH, or 0. */
void gls254_hash_take_block(hash_state *state, size_t wipe);
void gls254_hash_finish(uint8_t digest[32], hash_state *state, const hash_ending *ending,
                        size_t wipe);

/* For batches. The first is for blocks that are not the last, and ignores the jobs' endings. */
void gls254_hash_compress_batch(hash_job jobs[], size_t count);
void gls254_hash_finish_batch(hash_job jobs[], size_t count);

#else

INLINE void gls254_hash_take_block(hash_state *state, size_t wipe)
{
    (void)wipe;
    hash_compress(state, 0);
}

INLINE void gls254_hash_finish(uint8_t digest[32], hash_state *state, const hash_ending *ending,
                               size_t wipe)
{
    (void)wipe;
    gls254_hash_update(state, &ending->tag, 1);
    gls254_hash_update(state, ending->data, ending->len);
    gls254_hash_final(digest, state);
}

#endif

#endif
