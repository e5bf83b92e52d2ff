/* The rest of the recording field, for all that the wide unit computes.
 *
 * An element of GF(2^127) is one of GF(2^254) like any other. A mask is a truth table over the five
 * conditions that a program may have, so formulas combine masks as they always do. An address is
 * one of a program's arguments, plus an offset. */
#ifndef OPAQUE_FIELD_H
#define OPAQUE_FIELD_H

#include <stdint.h>
#include <stdlib.h>

#define OPAQUE_FIELD
#define OWN_NORM
#define SHARED_INVERSIONS 1
#define CONDITION_NUMBER(condition) (int)(condition)

#include "../recording_field.h"

enum { ZERO = 0, ARGUMENT_BYTES = 256 }; /* the first line of a program gives its zero */

static uint64_t arguments[3][ARGUMENT_BYTES / sizeof(uint64_t)];

#define PLACE(address) (int)((uintptr_t)(address) - (uintptr_t)arguments)

static mask next_condition(void)
{
    static const mask tables[] = {0xAAAAAAAA, 0xCCCCCCCC, 0xF0F0F0F0, 0xFF00FF00, 0xFFFF0000};
    static size_t used;
    if (used == sizeof tables / sizeof *tables)
        abort();
    return tables[used++];
}

INLINE void gf127_set(gf127 *r, uint64_t low, uint64_t high)
{
    *r = ZERO;
    if ((low | high) != 0) {
        printf("bits %016llx%016llx\n", (unsigned long long)high, (unsigned long long)low);
        *r = record("constant", 0, 0, NULL);
    }
}

INLINE void gf127_add(gf127 *r, const gf127 *a, const gf127 *b)
{
    gf_add(r, a, b);
}

INLINE void gf127_mul(gf127 *r, const gf127 *a, const gf127 *b)
{
    gf_mul(r, a, b);
}

INLINE void gf127_square(gf127 *r, const gf127 *a, int count)
{
    *r = RECORD("square", count, *a);
}

INLINE void gf127_sqrt(gf127 *r, const gf127 *a)
{
    *r = RECORD("root", 0, *a);
}

INLINE void gf_join(gf *r, const gf127 parts[2])
{
    const gf high = RECORD("times_u", 0, parts[1]);
    gf_add(r, &parts[0], &high);
}

INLINE void gf_split(gf127 parts[2], const gf *a)
{
    const gf127 high = RECORD("high", 0, *a);
    gf_join(&parts[0], (gf127[]){*a, high});
    parts[1] = high;
}

INLINE void gf_scale(gf *r, const gf *a, const gf127 *factor)
{
    gf_mul(r, a, factor);
}

INLINE void gf_norm(gf127 *r, const gf *a)
{
    gf conjugate;
    gf_conjugate(&conjugate, a);
    gf_mul(r, a, &conjugate);
}

INLINE void gf_add_small_if(gf *r, uint64_t c0, mask condition)
{
    gf term;
    gf127_set(&term, c0, 0);
    gf_keep(&term, &term, condition);
    gf_add(r, r, &term);
}

INLINE void gf_load(gf *r, const uint64_t stored[4])
{
    *r = record("load", PLACE(stored), 0, NULL);
}

INLINE void gf_store(uint64_t stored[4], const gf *a)
{
    RECORD("store", PLACE(stored), *a);
}

INLINE mask gf_decode(gf *r, const uint8_t in[32])
{
    *r = record("decode", PLACE(in), 0, NULL);
    return next_condition();
}

INLINE void gf_encode(void *out, const gf *a)
{
    RECORD("encode", PLACE(out), *a);
}

INLINE void gf_reduce(gf *a)
{
    *a = RECORD("reduce", 0, *a);
}

INLINE mask gf_is_zero(const gf *a)
{
    RECORD("is_zero", 0, *a);
    return next_condition();
}

INLINE mask gf_trace(const gf *a)
{
    RECORD("trace", 0, *a);
    return next_condition();
}

INLINE mask gf127_trace(const gf127 *a)
{
    const gf times_u = RECORD("times_u", 0, *a);
    return gf_trace(&times_u);
}

/* Only formulas in variable time ask this. */
INLINE mask gf127_is_zero(const gf127 *a)
{
    (void)a;
    abort();
}

#endif
