/* Inverses in GF(2^257), by Itoh and Tsujii's method. */
#ifndef BINARY_INVERT257_H
#define BINARY_INVERT257_H

#include "field257.h"

#ifdef CURVES_ZBC /* a table would save a quarter of the time, and not fit the SoC */
#define inverter_set_up() ((void)0)
#define many_squares gf_square_times
#else

enum { TABLE_SQUARES = 32 };

/* The result of that many squares, for each value of each four bits. */
static gf powers[65][16];

static void inverter_set_up(void)
{
    for (int i = 0; i < 257; i++) {
        gf x = power_of_z(i), *row = powers[i / 4];
        gf_square_times(&x, &x, TABLE_SQUARES);
        for (int bit = 1 << i % 4, j = 0; j < bit; j++)
            gf_add(&row[bit + j], &row[j], &x);
    }
}

NOINLINE void many_squares(gf *r, const gf *a, int count)
{
    gf x = *a;
    for (; count >= TABLE_SQUARES; count -= TABLE_SQUARES) {
        const uint64_t pieces[4] = {half_piece(x.low, 0), half_piece(x.low, 1),
                                    half_piece(x.high, 0), half_piece(x.high, 1)};
        x = powers[64][flag_bit(x.top)];
        for (int i = 0; i < 4; i++) {
            UNROLL
            for (int j = 0; j < 16; j++)
                gf_add(&x, &x, &powers[16 * i + j][pieces[i] >> 4 * j & 15]);
        }
    }
    gf_square_times(r, &x, count);
}

#endif

/* The square of a^(2^256 - 1). */
NOINLINE void gf_invert_var(gf *r, const gf *a)
{
    gf x = *a, power;
    for (int ones = 1; ones < 256; ones *= 2) {
        many_squares(&power, &x, ones);
        gf_mul(&x, &x, &power);
    }
    gf_square(r, &x);
}

#endif
