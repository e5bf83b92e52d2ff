/* Each operation of a prime field, as a method for runner.c: on k, l and p.x, into x and y. */
#include "prime/field.h"

#define OPERATION(name, call)                                 \
    static void name(curve_point *out, const curve_input *in) \
    {                                                         \
        fe a, b, c;                                           \
        copy_bytes(&a, &in->k, sizeof a);                     \
        copy_bytes(&b, &in->l, sizeof b);                     \
        fe_load(&c, &in->p.x);                                \
        call;                                                 \
        fe_store(&out->x, &a);                                \
        fe_store(&out->y, &b);                                \
    }

OPERATION(add, fe_add(&a, &a, &b))
OPERATION(sub, fe_sub(&b, &a, &b))
OPERATION(add_sub, fe_add_sub(&b, &a, &a, &b))
OPERATION(add_two, fe_add_two(&a, &a, &b, &c))
OPERATION(sub_two, fe_sub_two(&b, &a, &b, &c))
OPERATION(mul, fe_mul(&a, &a, &b))
OPERATION(square, fe_square(&a, &a))
OPERATION(is_zero, a = fe_is_zero_var(&a) ? FE_ONE : FE_ZERO)
#if P_OFFSET != 5997
OPERATION(three_halves, fe_three_halves(&a, &a))
#endif
#if P_OFFSET == 1
OPERATION(times_mu, fe_times_mu(&a, &a))
#endif

#define METHOD(name) {#name, CURVE_MUL, false, name}

static const curve_method methods[] = {
    METHOD(add),
    METHOD(sub),
    METHOD(add_sub),
    METHOD(add_two),
    METHOD(sub_two),
    METHOD(mul),
    METHOD(square),
    METHOD(is_zero),
#if P_OFFSET != 5997
    METHOD(three_halves),
#endif
#if P_OFFSET == 1
    METHOD(times_mu),
#endif
    {0},
};

const curve CURVES = {"field", FIELD_NAME, methods, NULL, NULL};
