#include "aligned.h"

/* Bits are read this many at a time. */
enum { CHUNK = 16 };

/* N for an odd k, which is (2^length - 1 - k)/2, or ~k/2 + 2^(length - 1). */
static void negative_columns(integer *r, const integer *k, int length, bool is_signed)
{
    integer top = {{0}};
    const limb above = is_signed ? limb_mask(~k->v[INTEGER_LIMBS - 1] >> (LIMB_BITS - 1)) : 1;
    for (int i = 0; i < INTEGER_LIMBS; i++)
        r->v[i] = ~k->v[i] >> 1 | (i + 1 < INTEGER_LIMBS ? ~k->v[i + 1] : above) << (LIMB_BITS - 1);
    top.v[(length - 1) / LIMB_BITS] = (limb)1 << (length - 1) % LIMB_BITS;
    limbs_add(r->v, r->v, top.v, INTEGER_LIMBS);
}

void recode_sac(column *columns, const integer *scalars, int count, int length, int width)
{
    integer rows[4];
    negative_columns(&rows[0], &scalars[0], length, count > 1);
    for (int j = 1; j < count; j++) {
        limbs_add(rows[j].v, scalars[j].v, rows[0].v, INTEGER_LIMBS);
        for (int i = 0; i < INTEGER_LIMBS; i++)
            rows[j].v[i] ^= rows[0].v[i];
    }

    /* Each row adds its bits to a run of columns. */
    const int run = CHUNK / width, total = length / width;
    for (int start = 0; start < total; start += run) {
        const int end = start + run < total ? start + run : total;
        uint32_t bits[4] = {0};
        for (int j = 0; j < count; j++)
            bits[j] = integer_bits(&rows[j], (unsigned)(start * width), CHUNK);
        for (int i = start; i < end; i++) {
            const uint32_t sign = bits[0] >> (width - 1) & 1;
            uint32_t index = 0;
            for (int t = 0; t < width; t++) {
                const uint32_t same = t + 1 < width ? ~(bits[0] ^ sign) & 1 : 0;
                const uint32_t others = (bits[1] & 1) | (bits[2] & 1) << 1 | (bits[3] & 1) << 2;
                // NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): count is at least 1
                index |= (same << (count - 1) | others) << (t * count);
                UNROLL
                for (int j = 0; j < 4; j++)
                    bits[j] >>= 1;
            }
            columns[i] = (column)(index << 1 | sign);
        }
    }
}

limb recode_comb(column *columns, const integer *k, int rows, int length)
{
    uint32_t negative[MAX_COLUMNS / CHUNK], carry = 0;
    for (int row = 0; row < rows; row++) {
        for (int start = 0; start < length; start += CHUNK) {
            const unsigned count = (unsigned)(length - start < CHUNK ? length - start : CHUNK);
            const unsigned position = (unsigned)(row * length + start);
            uint32_t *signs = &negative[start / CHUNK], bits;
            if (row == 0) { /* the top column is positive */
                const unsigned below = count - (start + CHUNK >= length);
                bits = *signs = ~integer_bits(k, position + 1, below) & ((1U << below) - 1);
            } else {
                const uint32_t sum = integer_bits(k, position, count) + *signs + carry;
                carry = sum >> count;
                bits = sum ^ *signs;
            }
            for (column *c = columns + start; c < columns + start + count; c++, bits >>= 1)
                *c = (column)((row > 0 ? *c : 0) | (bits & 1) << row);
        }
    }
    return carry;
}
