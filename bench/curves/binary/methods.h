/* Ends a curve's file, which has given its constants, its field, and CURVE_SYMBOL. As in the paper,
 * every method takes variable time. */
#include "curve.h"

/* Without the endomorphism, and with it. */
#ifdef CURVE_LATTICE
enum { WAYS = 2 };
#else
enum { WAYS = 1 };
#endif

#include "doubling.h"
#include "halving.h"

static void set_up(void)
{
    gf x, y;
    field_set_up();
    gf_from_coordinate(&x, &(coordinate){CURVE_GX});
    gf_from_coordinate(&y, &(coordinate){CURVE_GY});
    doubling_set_up(&x, &y);
    halving_set_up(&x, &y);
}

NOINLINE void run(curve_point *out, const curve_input *in, curve_op op, bool halve,
                  bool endomorphism)
{
    const integer *of_generator = op == CURVE_MUL ? NULL : &in->k;
    const integer *of_point = op == CURVE_MUL ? &in->k : op == CURVE_MULGEN ? NULL : &in->l;
    gf x, y;
    point sum;
    gf_from_coordinate(&x, &in->p.x);
    gf_from_coordinate(&y, &in->p.y);
    if (halve)
        sum_by_halving(&sum, of_generator, of_point, &x, &y, endomorphism);
    else if (op == CURVE_MULGEN)
        fixed_base_by_doubling(&sum, of_generator, endomorphism);
    else
        sum_by_doubling(&sum, of_generator, of_point, &x, &y, endomorphism);
    if (sum.form != NEUTRAL) {
        point_to_xy(&x, &y, &sum);
        gf_to_coordinate(&out->x, &x);
        gf_to_coordinate(&out->y, &y);
    }
}

#define WITHOUT_ENDOMORPHISM(X, op) X(op, "double", false, false) X(op, "halve", true, false)
#ifdef CURVE_LATTICE
#define OF_OP(X, op) \
    WITHOUT_ENDOMORPHISM(X, op) X(op, "double-glv", false, true) X(op, "halve-glv", true, true)
#else
#define OF_OP WITHOUT_ENDOMORPHISM
#endif
#define METHODS(X) OF_OP(X, CURVE_MUL) OF_OP(X, CURVE_MULGEN) OF_OP(X, CURVE_MUL_DOUBLE)

#define DEFINE(op, name, halve, endomorphism)                                          \
    static void run_##op##halve##endomorphism(curve_point *out, const curve_input *in) \
    {                                                                                  \
        run(out, in, op, halve, endomorphism);                                         \
    }
#define LIST(which, word, halve, glv) \
    {.op = (which), .name = (word), .constant_time = false, .run = run_##which##halve##glv},

METHODS(DEFINE)

static const curve_method methods[] = {METHODS(LIST){0}};

const curve CURVE_SYMBOL = {
    .name = CURVE_NAME, .field = FIELD_NAME, .methods = methods, .set_up = set_up};
