/* The field's operations, for benchmarks. One is too short to time alone, so they come in chains.
 */
#ifndef RAW_FIELD_H
#define RAW_FIELD_H

#include <stdint.h>

typedef enum { GF127_MUL, GF127_SQUARE, GF254_MUL, GF254_SQUARE, GF254_INVERT } field_operation;

static inline unsigned chain_length(field_operation op)
{
    return op == GF254_INVERT ? 25 : 1000;
}

/* Repeats a = a*b, a = a^2 or a = 1/a in constant time, on the field of the backend in use. The
 * operations in GF(2^127) work on the first halves. */
void field_chain(field_operation op, uint8_t out[32], const uint8_t a[32], const uint8_t b[32]);

#endif
