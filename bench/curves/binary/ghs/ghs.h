/* The check against the generalised GHS attack: see docs/ghs.md. */
#ifndef BINARY_GHS_H
#define BINARY_GHS_H

#include "integer.h"

/* The field is GF(2^degree)[u] / (u^2 + u + 1), and the curves have a = u. */
typedef struct {
    int degree;
    uint32_t factor;            /* an irreducible factor of x^degree + 1, of degree 3 to 7 */
    integer order, twist_order; /* which add up to twice the field's size, plus 2 */
} ghs_job;

typedef struct {
    const char *field;
    uint64_t candidates, multiplied;
    bool found;    /* a weak curve that may have the order. The scan then stops. */
    uint64_t b[4]; /* of that curve, in the library's stored form */
} ghs_result;

/* For degree 127, and for degrees 7 and 31. */
void ghs_scan_large(ghs_result *result, const ghs_job *job);
void ghs_scan_small(ghs_result *result, const ghs_job *job);

#endif
