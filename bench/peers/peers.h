/* The other libraries as contenders. A build has those that could be found. */
#ifndef PEERS_H
#define PEERS_H

#include "work.h"

extern const contender crrl, crrl_25519, libsodium, aws_lc;

/* What a contender's call gives, for a peer that tells whether it succeeded. */
static inline int outcome(bool succeeded, const uint8_t *late_byte)
{
    return succeeded ? *late_byte : -1;
}

#endif
