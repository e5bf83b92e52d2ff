/* Reductions modulo z^128 + z^64 + z, in each 128-bit lane of an x86 register. Included once for
 * each width, which the four macros that are undefined at the end describe. */

/* a * z^count. The bits h that leave the top come back as h*z^128 = h*z^64 + h*z. */
INLINE VECTOR WIDE(shift)(VECTOR a, int count)
{
    VECTOR out = MM(srli_epi64)(a, 64 - count), h = SHIFT_BYTES_RIGHT(out, 8);
    return MM(slli_epi64)(a, count) ^ MM(unpacklo_epi64)(MM(add_epi64)(h, h), out ^ h);
}

/* From the three products of Karatsuba's method on 64-bit halves. With the whole product's pieces
 * c0..c3, k = c2 + c3 and f = k + c3*z^64, the result is c0 + (c1 + k)*z^64 + f*z. Most terms of
 * Karatsuba's correction cancel in k and in c1 + k. */
INLINE VECTOR WIDE(reduce)(VECTOR low, VECTOR high, VECTOR sums)
{
    VECTOR t = low ^ sums, f = high ^ SHIFT_BYTES_RIGHT(t, 8);
    VECTOR upper = t ^ MM(shuffle_epi32)(sums, 0x4E) ^ MM(srli_epi64)(f, 63);
    return MM(unpacklo_epi64)(low, upper) ^ MM(add_epi64)(f, f);
}

/* A square has only even bits, so f*z carries nothing from one half to the other. */
INLINE VECTOR WIDE(reduce_square)(VECTOR low, VECTOR high)
{
    VECTOR f = high ^ SHIFT_BYTES_RIGHT(high, 8);
    return low ^ MM(unpacklo_epi64)((VECTOR){0}, f) ^ MM(add_epi64)(f, f);
}

#undef VECTOR
#undef MM
#undef SHIFT_BYTES_RIGHT
#undef WIDE
