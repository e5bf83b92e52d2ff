/* The recoding for halve-and-add. The digits of k*2^n modulo r, read with weights 2^(i - n), are
 * those of k. */
#ifndef BINARY_SCALE_H
#define BINARY_SCALE_H

#include "integer.h"

typedef struct {
    integer r;
    integer inverse; /* of r, modulo 2^256 */
    integer factor;  /* 2^(n + 256) modulo r */
} scaling;

/* r is odd, and above 1. */
void scaling_set_up(scaling *s, const integer *r, unsigned n);

/* k*2^n modulo r, for any k. */
void scale(integer *out, const integer *k, const scaling *s);

#endif
