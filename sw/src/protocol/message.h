/* Messages as signatures and hash-to-curve read them. */
#ifndef GLS254_MESSAGE_H
#define GLS254_MESSAGE_H

#include "primitives/blake2s.h"

typedef struct {
    const char *hash_name; /* NULL for raw data */
    const uint8_t *data;
    size_t len;
} message;

INLINE bool is_hash_name(const char *name)
{
    return name != NULL && name[0] != '\0';
}

/* Ends a hash with 'R' || data, or with 'H' || hash name || 0 || digest. */
void gls254_message_finish_hash(uint8_t digest[32], hash_state *state, const message *msg);

/* A signature's challenge is the first 16 bytes of this digest. */
void gls254_message_challenge(uint8_t digest[32], const uint8_t commitment[32],
                              const uint8_t public_key[32], const message *msg);

#endif
