/* Hankerson, Karabina and Menezes's general curve: a = 1 and a random b, over GF(2^257). */
#define CURVE_SYMBOL curve_binary257_random

#include "constants/binary257_random.inc"
#include "curve.h"
#include "invert257.h"
#include "solve257.h"

#define gf_add_times_a gf_add

INLINE void gf_add_a(gf *r, const gf *x)
{
    gf_add_bit(r, x, 1);
}

static void field_set_up(void)
{
    solver_set_up();
    inverter_set_up();
}

static void gf_from_coordinate(gf *r, const coordinate *c)
{
    uint64_t pieces[5];
    copy_bytes(pieces, c, sizeof pieces);
    *r = (gf){half_of(pieces[0], pieces[1]), half_of(pieces[2], pieces[3]), flag_of(pieces[4] & 1)};
}

static void gf_to_coordinate(coordinate *c, const gf *a)
{
    const uint64_t pieces[5] = {half_piece(a->low, 0), half_piece(a->low, 1),
                                half_piece(a->high, 0), half_piece(a->high, 1), flag_bit(a->top)};
    copy_bytes(c, pieces, sizeof pieces);
}

#include "methods.h"
