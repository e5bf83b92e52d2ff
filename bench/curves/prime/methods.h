/* The methods that every prime-field curve has. Its file includes this after its formulas. */
#ifndef CURVES_METHODS_H
#define CURVES_METHODS_H

#include "comb.h"
#include "interleave.h"

static void set_up(void)
{
    set_up_comb(&SMALL_COMB);
    set_up_comb(&LARGE_COMB);
    set_up_generator_multiples();
}

/* The curve's own methods come first. */
#define DEFINE_CURVE(symbol, ...)                                           \
    static const curve_method methods[] = {                                 \
        __VA_ARGS__{"wnaf", CURVE_MUL, false, mul_wnaf},                    \
        {"small-comb", CURVE_MULGEN, COMPLETE_FORMULAS, mulgen_small_comb}, \
        {"large-comb", CURVE_MULGEN, COMPLETE_FORMULAS, mulgen_large_comb}, \
        {"wnaf", CURVE_MUL_DOUBLE, false, mul_double_wnaf},                 \
        {0},                                                                \
    };                                                                      \
    const curve symbol = {CURVE_NAME, FIELD_NAME, methods, set_up, NULL}

#endif
