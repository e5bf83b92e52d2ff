/* The linear part of the field contract, for a gf that is a pair of gf127. A field file includes
 * this in place of contract.h, and also defines the two functions that are declared here. */
#ifndef GLS254_FIELD_PAIR_H
#define GLS254_FIELD_PAIR_H

#include "primitives/mask.h"

typedef struct MAY_ALIAS {
    gf127 c0, c1;
} gf;

#include "primitives/field/contract.h"

/* a if the condition holds, otherwise 0. */
static inline void gf127_keep(gf127 *r, const gf127 *a, mask condition);

/* a * z^count, for a constant count of 27 or 54. */
static inline void gf127_shift(gf127 *r, const gf127 *a, int count);

INLINE void gf_split(gf127 parts[2], const gf *a)
{
    parts[0] = a->c0;
    parts[1] = a->c1;
}

INLINE void gf_join(gf *r, const gf127 parts[2])
{
    r->c0 = parts[0];
    r->c1 = parts[1];
}

INLINE void gf_add(gf *r, const gf *a, const gf *b)
{
    gf127_add(&r->c0, &a->c0, &b->c0);
    gf127_add(&r->c1, &a->c1, &b->c1);
}

INLINE void gf_keep(gf *r, const gf *a, mask condition)
{
    gf127_keep(&r->c0, &a->c0, condition);
    gf127_keep(&r->c1, &a->c1, condition);
}

INLINE void gf_conjugate(gf *r, const gf *a)
{
    gf127_add(&r->c0, &a->c0, &a->c1);
    r->c1 = a->c1;
}

INLINE void gf_mul_u(gf *r, const gf *a)
{
    gf127 c1 = a->c1;
    gf127_add(&r->c1, &a->c0, &c1);
    r->c0 = c1;
}

INLINE void gf_mul_u2(gf *r, const gf *a)
{
    gf127 c0 = a->c0;
    gf127_add(&r->c0, &c0, &a->c1);
    r->c1 = c0;
}

INLINE void gf_mul_binomial(gf *r, const gf *a, int count)
{
    gf127 shifted;
    gf127_shift(&shifted, &a->c0, count);
    gf127_add(&r->c0, &a->c0, &shifted);
    gf127_shift(&shifted, &a->c1, count);
    gf127_add(&r->c1, &a->c1, &shifted);
}

#endif
