#include "multiply/recode.h"

/* A half scalar in bytes, with its sign extended so that a digit may reach past the top. */
typedef struct {
    uint8_t bytes[sizeof(half_scalar) + 2];
} bit_string;

static void to_bit_string(bit_string *out, const half_scalar *k)
{
    copy_bytes(out->bytes, k, sizeof *k);
    out->bytes[16] = out->bytes[17] = (uint8_t)mask_from_bit(out->bytes[15] >> 7);
}

/* At most 9 bits. */
INLINE unsigned bits_at(const bit_string *k, unsigned position, int width)
{
    const uint8_t *pair = k->bytes + position / 8;
    return (pair[0] | (unsigned)pair[1] << 8) >> position % 8 & ((1U << width) - 1);
}

/* Split (k - 1 - mu)/2 as c0 + c1*mu. Then k = (2*c0 + 1) + (2*c1 + 1)*mu has two odd parts. If
 * t_j are the 3-bit pieces of c + 2^128, then 2*c + 1 is the sum of 8^j * (2*t_j - 7). */
void gls254_recode_gaussian(uint8_t digits[GAUSSIAN_DIGITS], const scalar *k)
{
    static const scalar one = {{1}};
    scalar m;
    half_scalar halves[2];
    gls254_mod_sub(&m, k, &gls254_mod_mu);
    gls254_mod_sub(&m, &m, &one);
    gls254_mod_halve(&m, &m);
    gls254_mod_split(halves, &m);

    bit_string c[2];
    for (int i = 0; i < 2; i++) {
        to_bit_string(&c[i], &halves[i]);
        c[i].bytes[16] ^= 1;
    }
    for (unsigned j = 0; j < GAUSSIAN_DIGITS; j++) {
        unsigned p = bits_at(&c[0], 3 * j, 3), q = bits_at(&c[1], 3 * j, 3);
        mask p_negative = (p >> 2) - 1, q_negative = (q >> 2) - 1;
        p = (p ^ p_negative) & 3;
        q = (q ^ q_negative) & 3;

        /* mu*(q + p*mu) = -p + q*mu, so unlike signs swap the two parts. */
        mask zeta = p_negative ^ q_negative;
        HIDE(zeta);
        unsigned swap = (p ^ q) & zeta;
        digits[j] = (uint8_t)((p ^ swap) << 2 | (q ^ swap) | (zeta & 1 << GAUSSIAN_ZETA_BIT) |
                              (q_negative & 1 << GAUSSIAN_NEGATE_BIT));
    }
}

void gls254_recode_windows(int8_t digits[], const half_scalar *k, int width)
{
    bit_string bits;
    unsigned carry = 0;
    to_bit_string(&bits, k);
    for (int position = 0; position < 128; position += width) {
        unsigned window = bits_at(&bits, (unsigned)position, width) + carry;
        carry = (window + (1U << (width - 1))) >> width;
        *digits++ = (int8_t)(window - (carry << width));
    }
}

/* Of a number that is not 0. A loop is mispredicted on big processors, but small ones have no
 * instruction for this. */
INLINE unsigned trailing_zeros_var(uint32_t x)
{
#if defined(__x86_64__) || defined(__aarch64__)
    return (unsigned)__builtin_ctz(x);
#else
    unsigned count = 0;
    for (; x % 2 == 0; x /= 2)
        count++;
    return count;
#endif
}

/* Appends k's non-adjacent form: odd digits of `width` bits, at least `width` positions apart.
 * A digit starts at the first bit that differs from the carry. */
static naf_term *append_naf_var(naf_term *next, const half_scalar *k, unsigned length, int width,
                                naf_term model)
{
    bit_string bits;
    to_bit_string(&bits, k);
    for (unsigned position = 0, carry = 0; position < length;) {
        unsigned run = trailing_zeros_var((bits_at(&bits, position, 9) ^ (0 - carry)) | 1U << 9);
        position += run;
        if (run == 9 || position >= length)
            continue;
        unsigned window = bits_at(&bits, position, width) + carry;
        carry = window >> (width - 1);
        model.digit = (int8_t)(window - (carry << width));
        model.doublings = (uint8_t)position;
        *next++ = model;
        position += (unsigned)width;
    }
    return next;
}

int gls254_recode_verification_var(naf_term terms[NAF_MAX_TERMS], const scalar *s,
                                   const uint8_t c[16])
{
    naf_term found[NAF_MAX_TERMS], *end = found;
    half_scalar halves[2];
    gls254_mod_split(halves, s);
    for (size_t i = 0; i < 2; i++) {
        naf_term *term = end;
        end = append_naf_var(end, &halves[i], 128, 8, (naf_term){.zeta = i == 1});
        for (; term < end; term++) {
            term->base = term->doublings < 64 ? BASE_G : BASE_2_64_G;
            term->doublings %= 64;
        }
        half_scalar challenge = {{0}};
        copy_bytes(&challenge, c + 8 * i, 8);
        end = append_naf_var(end, &challenge, 65, 4, (naf_term){.base = BASE_KEY, .zeta = i == 1});
        for (; term < end; term++)
            term->digit = (int8_t)-term->digit;
    }

    /* A counting sort. */
    uint8_t ends[65] = {0}, total = 0;
    for (const naf_term *term = found; term < end; term++)
        ends[term->doublings]++;
    for (int i = 64; i >= 0; i--)
        ends[i] = total += ends[i];
    for (const naf_term *term = found; term < end; term++)
        terms[--ends[term->doublings]] = *term;
    return total;
}
