/* A field that computes nothing. Elements are numbered as they are made, and each operation prints
 * a line: its name, a number that goes with it, and its operands. Formulas built on it yield their
 * own programs. What point formulas do not use is left undefined. */
#ifndef RECORDING_FIELD_H
#define RECORDING_FIELD_H

#include <stdio.h>

#ifdef __clang__
#pragma clang diagnostic ignored "-Wundefined-internal"
#pragma clang diagnostic ignored "-Wunused-function"
#endif

#define STEP INLINE
#define DEAR_PRODUCTS 0

typedef int gf127;
typedef int gf;
typedef int chunk;

#include "primitives/field/contract.h"

chunk chunk_equal(uint32_t a, uint32_t b);

static gf record(const char *operation, int number, int count, const gf operands[])
{
    static gf lines;
    printf("%s %d", operation, number);
    for (int i = 0; i < count; i++)
        printf(" %d", operands[i]);
    printf("\n");
    return lines++;
}

#define RECORD(operation, number, ...) \
    record(operation, number, sizeof((gf[]){__VA_ARGS__}) / sizeof(gf), (gf[]){__VA_ARGS__})

INLINE void gf_add(gf *r, const gf *a, const gf *b)
{
    *r = RECORD("add", 0, *a, *b);
}

/* What a mask stands for is up to the program that records. */
INLINE void gf_keep(gf *r, const gf *a, mask condition)
{
    *r = RECORD("keep", CONDITION_NUMBER(condition), *a);
}

INLINE void gf_conjugate(gf *r, const gf *a)
{
    *r = RECORD("conjugate", 0, *a);
}

INLINE void gf_mul_u(gf *r, const gf *a)
{
    *r = RECORD("times_u", 0, *a);
}

INLINE void gf_mul_u2(gf *r, const gf *a)
{
    *r = RECORD("times_u2", 0, *a);
}

INLINE void gf_mul_binomial(gf *r, const gf *a, int count)
{
    *r = RECORD("binomial", count, *a);
}

INLINE void gf_mul(gf *r, const gf *a, const gf *b)
{
    *r = RECORD("products", 0, *a, *b);
}

INLINE void gf_mul_add(gf *r, const gf *a, const gf *b, const gf *c, const gf *d)
{
    *r = RECORD("products", 0, *a, *b, *c, *d);
}

INLINE void gf_square(gf *r, const gf *a)
{
    *r = RECORD("square", 0, *a);
}

#endif
