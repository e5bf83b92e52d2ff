/* field_chain(), over the field contract. */
#ifndef RAW_CHAINS_H
#define RAW_CHAINS_H

#include "point/point.h"
#include "raw/field.h"

/* A loop for each, whose variables can stay in registers.
 * NOLINTBEGIN(bugprone-macro-parentheses) */
#define CHAIN(type, name, link)                                        \
    NOINLINE void name(type *value, const type *other, unsigned links) \
    {                                                                  \
        type x = *value;                                               \
        const type y = *other;                                         \
        (void)y;                                                       \
        for (unsigned i = 0; i < links; i++)                           \
            link;                                                      \
        *value = x;                                                    \
    }

CHAIN(gf127, chain_mul127, gf127_mul(&x, &x, &y))
CHAIN(gf127, chain_square127, gf127_square(&x, &x, 1))
CHAIN(gf, chain_mul, gf_mul(&x, &x, &y))
CHAIN(gf, chain_square, gf_square(&x, &x))
CHAIN(gf, chain_invert, gf_invert(&x, &x, false))
/* NOLINTEND(bugprone-macro-parentheses) */

INLINE void run_chain(field_operation op, gf *a, const gf *b)
{
    const unsigned links = chain_length(op);
    gf127 parts[2], others[2];
    switch (op) {
    case GF254_MUL:
        chain_mul(a, b, links);
        break;
    case GF254_SQUARE:
        chain_square(a, b, links);
        break;
    case GF254_INVERT:
        chain_invert(a, b, links);
        break;
    default:
        gf_split(parts, a);
        gf_split(others, b);
        (op == GF127_MUL ? chain_mul127 : chain_square127)(parts, others, links);
        gf_join(a, parts);
    }
}

#endif
