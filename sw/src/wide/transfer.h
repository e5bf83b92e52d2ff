/* Elements into the wide unit and out of it, and the field contract on top of that. Only what has
 * no recorded program computes on this field, as each product moves three elements. */
#ifndef GLS254_WIDE_TRANSFER_H
#define GLS254_WIDE_TRANSFER_H

#define WORD_BITS 32
#include "primitives/field/words.h"

#include "primitives/field/bytes.h"
#include "wide/instructions.h"

/* Elements with a fixed use. sw/kernels/wide counts on these. */
enum { ARRIVED = 7, LAST_OF_FORMULAS = FIRST_SELECTED - 1 };

/* Into the element ARRIVED. */
NOINLINE void wide_load(const void *stored)
{
    const gf a = *(const gf *)stored;
    WIDE_PUT(ARRIVED, 0, a.c0.w[0], a.c0.w[1]);
    WIDE_PUT(ARRIVED, ARRIVED, a.c0.w[2], a.c0.w[3]);
    WIDE_PUT(ARRIVED, ARRIVED, a.c1.w[0], a.c1.w[1]);
    WIDE_PUT(ARRIVED, ARRIVED, a.c1.w[2], a.c1.w[3]);
}

/* This and the four after it take the unit's last result. */
NOINLINE void wide_store(void *stored)
{
    uint32_t words[8];
#define GET(i) WIDE_GET(words[i], i);
    EACH_OF_EIGHT(GET)
#undef GET
    *(gf *)stored = (gf){{{words[0], words[1], words[2], words[3]}},
                         {{words[4], words[5], words[6], words[7]}}};
}

#define OF_LAST(call)  \
    gf last;           \
    wide_store(&last); \
    call

NOINLINE void wide_encode(void *out)
{
    OF_LAST(gf_encode(out, &last));
}

NOINLINE mask wide_trace(void)
{
    OF_LAST(return gf_trace(&last));
}

NOINLINE mask wide_is_zero(void)
{
    OF_LAST(return gf_is_zero(&last));
}

/* These two leave an element in ARRIVED. */
NOINLINE void wide_reduce(void)
{
    OF_LAST(gf_reduce(&last));
    wide_load(&last);
}

NOINLINE mask wide_decode(const uint8_t in[32])
{
    gf a;
    const mask canonical = gf_decode(&a, in);
    wide_load(&a);
    return canonical;
}

/* Runs the statements with the unit to themselves, and erases the elements up to `last`. */
#define WITH_ELEMENTS(last, ...)              \
    do {                                      \
        const uint32_t status = wide_claim(); \
        __VA_ARGS__;                          \
        WIDE_ERASE(last);                     \
        wide_release(status);                 \
    } while (0)

NOINLINE void product_in_memory(gf *r, const gf *a, const gf *b)
{
    WITH_ELEMENTS(15, wide_load(a); WIDE_MOVE(1, ARRIVED); wide_load(b);
                  WIDE_PRODUCT(1, 1, ARRIVED); wide_store(r));
}

INLINE void gf_mul(gf *r, const gf *a, const gf *b)
{
    product_in_memory(r, a, b);
}

INLINE void gf_square(gf *r, const gf *a)
{
    product_in_memory(r, a, a);
}

INLINE void gf127_mul(gf127 *r, const gf127 *a, const gf127 *b)
{
    gf product = {.c0 = *a};
    product_in_memory(&product, &product, &(gf){.c0 = *b});
    *r = product.c0;
}

NOINLINE void squares_in_memory(gf *a, int count)
{
    WITH_ELEMENTS(15, wide_load(a); for (; count > 0; count--) WIDE_SQUARES(ARRIVED, ARRIVED, 1);
                  wide_store(a));
}

INLINE void gf127_square(gf127 *r, const gf127 *a, int count)
{
    gf power = {.c0 = *a};
    squares_in_memory(&power, count);
    *r = power.c0;
}

#endif
