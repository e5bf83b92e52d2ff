#include "scale.h"

enum { N = INTEGER_LIMBS };

void scaling_set_up(scaling *s, const integer *r, unsigned n)
{
    const integer two = {{2}};
    *s = (scaling){*r, {{1}}, {{1}}};
    for (int bits = 1; bits < INTEGER_BITS; bits *= 2) { /* Newton's method */
        integer step, previous = s->inverse;
        limbs_mul(step.v, N, r->v, previous.v, N);
        limbs_sub(step.v, two.v, step.v, N);
        limbs_mul(s->inverse.v, N, previous.v, step.v, N);
    }
    for (unsigned i = 0; i < n + INTEGER_BITS; i++) {
        integer less;
        const limb carry = limbs_add(s->factor.v, s->factor.v, s->factor.v, N);
        if (limbs_sub(less.v, s->factor.v, r->v, N) == carry)
            s->factor = less;
    }
}

/* Montgomery's product: a multiple of r cancels the low half. */
void scale(integer *out, const integer *k, const scaling *s)
{
    limb product[2 * N], quotient[N], multiple[2 * N];
    limbs_mul(product, 2 * N, k->v, s->factor.v, N);
    limbs_mul(quotient, N, product, s->inverse.v, N);
    limbs_mul(multiple, 2 * N, quotient, s->r.v, N);
    if (limbs_sub(out->v, product + N, multiple + N, N) != 0)
        limbs_add(out->v, out->v, s->r.v, N);
}
