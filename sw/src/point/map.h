/* The map from 32 bytes to a point (section 3.1 of the paper). */
#ifndef GLS254_POINT_MAP_H
#define GLS254_POINT_MAP_H

#include "point/encoding.h"

/* m1 has trace 1, and m1/z has trace 0. Returns bit 128 of the input, which that leaves out. */
INLINE mask map_input(gf *m1, const uint8_t in[32])
{
    uint8_t bytes[32];
    copy_bytes(bytes, in, sizeof bytes);
    bytes[16] = (uint8_t)((bytes[16] & ~2) | 1);
    gf_decode(m1, bytes);
    return mask_from_bit(in[16]);
}

INLINE void map_element(point *r, const gf *m1, mask odd)
{
    gf m2, m;
    gf_add_small(&m2, m1, 4, 0);

    /* The third candidate is m1*m2/z^2. The three b/m sum to 0, so one of them has trace 0. */
    gf127 inverse_z2;
    gf t1, t2, t;
    gf_mul(&m, m1, &m2);
    gf_invert(&t, &m, false);
    gf_mul_b(&t, &t);
    gf_mul(&t1, &t, &m2);
    gf_mul(&t2, &t, m1);
    gf_add(&t, &t1, &t2);
    gf127_set(&inverse_z2, (uint64_t)1 << 61, (uint64_t)1 << 61);
    gf_scale(&m, &m, &inverse_z2);

    mask second = ~gf_trace(&t2), first = ~gf_trace(&t1);
    gf_copy_if(&m, &m2, second);
    gf_copy_if(&t, &t2, second);
    gf_copy_if(&m, m1, first);
    gf_copy_if(&t, &t1, first);

    /* Of the two w with w^2 + w + u = d, bit 128 of the input picks one. */
    gf d, w;
    gf127 w_parts[2];
    gf_sqrt(&d, &m);
    gf_add_small(&w, &d, 0, 1);
    gf_qsolve(&w, &w, false);
    gf_split(w_parts, &w);
    gf_add_small_if(&w, 1, gf127_trace(&w_parts[0]) ^ odd);
    gf_square(&w, &w);
    point_from_w(r, &w, &d, &t);
}

NOINLINE void point_map(point *r, const uint8_t in[32])
{
    gf m1;
    const mask odd = map_input(&m1, in);
    map_element(r, &m1, odd);
}

#endif
