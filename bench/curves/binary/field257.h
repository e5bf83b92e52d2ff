/* Sums, products and roots in GF(2^257) = GF(2)[z] / (z^257 + z^41 + 1), under the names that the
 * library's field contract has. Elements are always reduced. */
#ifndef BINARY_FIELD257_H
#define BINARY_FIELD257_H

#ifdef CURVES_ZBC
#include "half_zbc.h"
#else
#include "half_x86.h"
#endif

typedef struct {
    half low, high;
    flag top; /* z^256 */
} gf;

#define ZERO_HALF half_of(0, 0)

INLINE void gf_add(gf *r, const gf *a, const gf *b)
{
    *r = (gf){half_add(a->low, b->low), half_add(a->high, b->high), a->top ^ b->top};
}

INLINE void gf_add_bit(gf *r, const gf *a, uint32_t bit)
{
    *r = (gf){half_add(a->low, half_of(bit, 0)), a->high, a->top};
}

INLINE void gf_add_if(gf *r, const gf *a, mask condition)
{
    const flag wide = flag_of(condition & 1);
    gf_add(r, r, &(gf){half_keep(a->low, wide), half_keep(a->high, wide), a->top & wide});
}

/* Whether the trace is 1. Of the powers of z, only 1 has that trace. */
INLINE mask gf_trace(const gf *a)
{
    return 0 - ((mask)half_piece(a->low, 0) & 1);
}

INLINE bool gf_is_zero(const gf *a)
{
    return half_piece(a->low, 0) == 0 && (half_piece(a->low, 1) | half_piece(a->high, 0) |
                                          half_piece(a->high, 1) | flag_bit(a->top)) == 0;
}

typedef struct {
    half part[4];
    flag top; /* z^512 */
} unreduced;

/* Karatsuba's method on the halves, and masks for the top bits. */
INLINE unreduced product(const gf *a, const gf *b)
{
    half p[4] = {ZERO_HALF, ZERO_HALF, ZERO_HALF, ZERO_HALF};
    half_mul_add(p, a->low, b->low);
    RELOAD(a, b);
    half_mul_add(p + 1, a->high, b->high);
    p[3] = p[2];
    p[2] = half_add(p[2], p[1]);
    p[1] = half_add(p[1], p[0]);
    RELOAD(a, b);
    half_mul_add(p + 1, half_add(a->low, a->high), half_add(b->low, b->high));
    RELOAD(a, b);
    p[2] = half_add(p[2], half_add(half_keep(a->low, b->top), half_keep(b->low, a->top)));
    p[3] = half_add(p[3], half_add(half_keep(a->high, b->top), half_keep(b->high, a->top)));
    return (unreduced){{p[0], p[1], p[2], p[3]}, a->top & b->top};
}

/* The part h*z^257 comes back as h + h*z^41, whose own excess h/z^216 is added to h first. */
INLINE void reduce(gf *r, unreduced p)
{
    const half top = half_keep(half_of(1, 0), p.top);
    const half h1 = half_window(p.part[3], top, 1);
    const half h0 = half_add(half_window(p.part[2], p.part[3], 1), half_window(h1, ZERO_HALF, 88));
    r->low = half_add(half_add(p.part[0], h0), half_window(ZERO_HALF, h0, 87));
    r->high = half_add(half_add(p.part[1], h1), half_window(h0, h1, 87));
    r->top = half_bit(half_add(p.part[2], half_window(h1, ZERO_HALF, 87)), 0);
}

STEP void gf_mul(gf *r, const gf *a, const gf *b)
{
    reduce(r, product(a, b));
}

/* a = e + g*z^129 has the square (e + g*z^21)^2 + g^2*z, so it is reduced before it grows. */
INLINE gf squared(gf a)
{
    half g = half_window(a.high, half_keep(half_of(1, 0), a.top), 1), even[2], odd[2];
    const flag top = half_bit(half_add(a.high, half_window(g, ZERO_HALF, 107)), 0);
    g = half_add(g, half_window(g, ZERO_HALF, 108));
    half_square(even, half_add(a.low, half_window(ZERO_HALF, g, 107)));
    half_square_times_z(odd, g);
    return (gf){half_add(even[0], odd[0]), half_add(even[1], odd[1]), top};
}

STEP void gf_square(gf *r, const gf *a)
{
    *r = squared(*a);
}

NOINLINE void gf_square_times(gf *r, const gf *a, int count)
{
    gf x = *a;
    for (; count > 0; count--)
        x = squared(x);
    *r = x;
}

/* a = even^2 + odd^2*z, and the square root of z is z^129 + z^21. */
INLINE void gf_root(gf *r, const gf *a)
{
    uint64_t even[2], odd[2];
    root_parts(&even[0], &odd[0], half_piece(a->low, 0), half_piece(a->low, 1));
    root_parts(&even[1], &odd[1], half_piece(a->high, 0), half_piece(a->high, 1));
    *r = (gf){half_of(even[0] ^ odd[0] << 21, even[1] ^ odd[1] << 21 ^ odd[0] >> 43),
              half_of(flag_bit(a->top) ^ odd[1] >> 43 ^ odd[0] << 1, odd[1] << 1 ^ odd[0] >> 63),
              flag_of((uint32_t)(odd[1] >> 63))};
}

INLINE gf power_of_z(int exponent)
{
    uint64_t pieces[5] = {0};
    pieces[exponent / 64] = (uint64_t)1 << exponent % 64;
    return (gf){half_of(pieces[0], pieces[1]), half_of(pieces[2], pieces[3]),
                flag_of((uint32_t)pieces[4])};
}

#endif
