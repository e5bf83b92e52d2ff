/* The benchmark's inputs, and the answers that the model gives for them (vectors/bench_cases.py).
 */
#ifndef CASES_H
#define CASES_H

#include <stdint.h>

enum { KEYS = 4, LONG_MESSAGE = 1 << 16 };

/* Verification takes variable time, so it is averaged over many signatures. A simulated core has
 * neither the room nor the time for all of them, nor a branch predictor that could learn a few. */
#ifdef FEW_SIGNATURES
enum { SIGNATURES = 8 };
#else
enum { SIGNATURES = 128 };
#endif

/* Message i is the BLAKE2s of the byte i. The peer of key i is key i + 1, cyclically. */
typedef struct {
    uint8_t secret[32];
    uint8_t public[32];
    uint8_t signature[48];      /* of message i */
    uint8_t long_signature[48]; /* of LONG_MESSAGE zeros */
    uint8_t shared[32];         /* ECDH with the peer */
    uint8_t product[32];        /* secret times the peer's point */
    uint8_t hashed[32];         /* message i, hashed to the curve */
} bench_case;

extern const bench_case cases[KEYS];

/* Of message i, by key i % KEYS. */
extern const uint8_t signatures[SIGNATURES][48];

const uint8_t *case_message(unsigned index);

static inline unsigned peer_of(unsigned key)
{
    return (key + 1) % KEYS;
}

/* Computes the messages. */
void cases_prepare(void);

#endif
