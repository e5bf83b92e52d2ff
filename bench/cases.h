/* The benchmark's known inputs, and the model's answers to them (vectors/bench_cases.py). Message i
 * is the BLAKE2s of the byte i, and the peer of key i is key i + 1, cyclically. */
#ifndef CASES_H
#define CASES_H

#include <stdint.h>

enum { KEYS = 4, SIGNATURES = 8, LENGTHS = 6, FIELD_OPERATIONS = 5 };

extern const uint8_t known_secrets[KEYS][32], known_publics[KEYS][32];
extern const uint8_t known_signatures[SIGNATURES][48]; /* of message i, by key i % KEYS */
extern const uint8_t known_shared[KEYS][32];           /* ECDH with the peer */
extern const uint8_t known_products[KEYS][32];         /* the secret times the peer's point */
extern const uint8_t known_raw_products[KEYS][64];
extern const uint8_t known_hashed[KEYS][32]; /* message i, hashed to the curve */

/* A batch has key 0 throughout, with message i or with key i as the peer. */
extern const uint8_t known_batch_signatures[SIGNATURES][48];
extern const uint8_t known_batch_shared[KEYS][32];

/* By key 0, of as many zeros as the rows in jobs.c have. */
extern const uint8_t known_long_signatures[LENGTHS][48];

/* The chains of raw/field.h, on the secrets of each key and its peer. */
extern const uint8_t known_field[FIELD_OPERATIONS * KEYS][32];

#endif
