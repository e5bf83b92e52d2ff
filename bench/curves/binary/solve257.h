/* Quadratic equations in GF(2^257), in variable time.
 *
 * z^i and z^(2i) differ by the value of x^2 + x at z^i. So a term of the right-hand side can be
 * replaced by its root or its square, for a known change in the solution. That leaves only the 64
 * odd powers below z^128, whose solutions are in a table. */
#ifndef BINARY_SOLVE257_H
#define BINARY_SOLVE257_H

#include "field257.h"
#include "windows.h"

/* For the odd powers. The constant term is free, so its place holds that of z^256. */
static half solutions[MAP_ROWS][MAP_ENTRIES][2];

/* For each byte of a 32-bit polynomial: the odd powers that it comes down to, and above them the
 * change in the solution. */
static uint32_t last_roots[4][256];

static void solver_set_up(void)
{
    for (int i = 0; i < 64; i++) {
        const gf power = power_of_z(2 * i + 1);
        gf x = power; /* becomes the half-trace */
        for (int j = 0; j < 128; j++) {
            gf_square_times(&x, &x, 2);
            gf_add(&x, &x, &power);
        }
        gf_add_bit(&x, &x, (gf_trace(&x) & 1) ^ flag_bit(x.top));
        window_set(solutions, 5, i, (half[]){x.low, x.high});
    }
    for (int i = 0; i < 32; i++) {
        uint32_t image = 0, *row = last_roots[i / 8];
        int exponent = i;
        for (; exponent > 0 && exponent % 2 == 0; exponent /= 2)
            image |= 1U << (16 + exponent / 2);
        image |= (uint32_t)(exponent > 0) << exponent / 2;
        for (int bit = 1 << i % 8, j = 0; j < bit; j++)
            row[bit + j] = row[j] ^ image;
    }
}

/* An x with x^2 + x = c + 1, for a c of trace 1. */
INLINE void gf_slope_var(gf *r, const gf *c)
{
    /* Even powers give way to their roots, again and again. */
    const uint64_t top = flag_bit(c->top);
    uint64_t even[4], odd[4], x[4];
    root_parts(&even[0], &odd[0], half_piece(c->low, 0), half_piece(c->low, 1));
    root_parts(&even[1], &odd[1], half_piece(c->high, 0), half_piece(c->high, 1));
    root_parts(&even[2], &odd[2], even[0], even[1]);
    root_parts(&even[3], &odd[3], even[2], 0);
    const uint32_t rest = (uint32_t)(even[3] ^ top << 16);
    uint32_t last = 0;
    UNROLL
    for (int i = 0; i < 4; i++)
        last ^= last_roots[i][rest >> 8 * i & 255];

    /* An odd z^i above z^128 gives way to z^(2i - 257) + z^(i - 108), which may be such powers
     * too. `upper` and `lower` are all that pass through this. */
    const uint32_t first = (uint32_t)(odd[1] >> 32);
    uint32_t upper = first;
    UNROLL
    for (int i = 0; i < 5; i++)
        upper = first ^ (uint32_t)(square32(upper) >> 32);
    const uint64_t high = square32(upper);
    const uint32_t lower = (uint32_t)(odd[1] ^ high) ^ upper >> 22;
    const uint64_t low = square32(lower), passed = lower | (uint64_t)upper << 32;

    const uint64_t index =
        odd[0] ^ odd[2] ^ (uint32_t)odd[3] ^ (last & 0xFFFF) ^ low ^ passed << 10;
    x[0] = even[0] ^ even[2] ^ rest ^ top << 32 ^ last >> 16 ^ low << 21;
    x[1] = even[1] ^ top ^ high << 21 ^ low >> 43;
    x[2] = top ^ high >> 43 ^ low << 1;
    x[3] = high << 1;

    const uint8_t *row = (const uint8_t *)solutions;
    half sum[2] = {half_of(x[0] & ~(uint64_t)1, x[1]), half_of(x[2], x[3])};
    UNROLL
    for (int i = 0; i < MAP_ROWS; i++) {
        const half *entry = window_next(&row, 5, i, index);
        sum[0] = half_add(sum[0], entry[0]);
        sum[1] = half_add(sum[1], entry[1]);
        half_settle(&sum[0]);
        half_settle(&sum[1]);
    }
    *r = (gf){sum[0], sum[1], half_bit(sum[0], 0)};
}

#endif
