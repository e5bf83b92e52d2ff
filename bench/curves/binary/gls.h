/* Ends the file of a GLS curve, with a = u and b in GF(2^127). The formulas do not use b. */
#undef CURVE_B /* which is also the name of the library's own */

#include "curve.h"
#include "solve254.h"

#define gf_add_times_a gf_add_times_u
#define field_set_up solver_set_up

INLINE void gf_add_a(gf *r, const gf *x)
{
    gf_add_small(r, x, 0, 1);
}

INLINE void gf_add_bit(gf *r, const gf *x, uint32_t bit)
{
    gf_add_small(r, x, bit, 0);
}

/* With a carry-less multiplier, the constant-time inversion is the faster one. */
INLINE void gf_invert_var(gf *r, const gf *a)
{
    gf_invert(r, a, false);
}

static void gf_from_coordinate(gf *r, const coordinate *c)
{
    gf_decode(r, (const uint8_t *)c);
}

#define gf_to_coordinate gf_encode

#include "methods.h"
