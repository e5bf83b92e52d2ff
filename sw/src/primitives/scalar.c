#include "primitives/scalar.h"

#if WIDE_MULTIPLY
__extension__ typedef unsigned __int128 double_limb;
#define U64(x) x
#define UNROLL_WIDE UNROLL
#else
typedef uint64_t double_limb;
#define U64(x) (uint32_t)(x), (uint32_t)((uint64_t)(x) >> 32)
#define UNROLL_WIDE
#endif

/* N64 is the number of limbs in 64 bits, and so on. */
enum {
    LIMB_BITS = 8 * sizeof(limb),
    N64 = 64 / LIMB_BITS,
    N128 = 2 * N64,
    N256 = 4 * N64,
    N320 = 5 * N64,
    N384 = 6 * N64,
    N512 = 8 * N64
};

/* r = 2^253 + r0 = e^2 + f^2, where r0 < 2^126 is the low half of r. */
static const limb order[N256] = {U64(0x3CBDE37CF43A8CF5), U64(0x3F1A47DEDC1A1DAD), U64(0),
                                 U64(0x2000000000000000)};
static const limb half_order[N384] = {U64(0x9E5EF1BE7A1D467A), U64(0x1F8D23EF6E0D0ED6), U64(0),
                                      U64(0x1000000000000000)};
static const limb lattice_e[N128] = {U64(0x639973CF3FA56696), U64(0x3FFFFFFFFFFFFFFF)};
static const limb lattice_f[N128] = {U64(0x9C668C30C05A9969), U64(0x4000000000000000)};

const scalar gls254_mod_mu = {{U64(0x1B8487FC89A1F614), U64(0x1EEFADF1FAE163FC),
                               U64(0x9F58BDDA363FE499), U64(0x17E6D0D00F54BC93)}};

/* out = a + b if the condition holds, otherwise a. The last carry is dropped. */
INLINE void add_if(limb *out, const limb *a, const limb *b, mask condition, int n)
{
    double_limb sum = 0;
    UNROLL_WIDE
    for (int i = 0; i < n; i++) {
        sum = (sum >> LIMB_BITS) + a[i] + (b[i] & (limb)mask_widen(condition));
        out[i] = (limb)sum;
    }
}

/* out = a - b. Returns whether that is negative. */
INLINE mask subtract(limb *out, const limb *a, const limb *b, int n)
{
    limb borrow = 0;
    UNROLL_WIDE
    for (int i = 0; i < n; i++) {
        double_limb difference = (double_limb)a[i] - b[i] - borrow;
        out[i] = (limb)difference;
        borrow = (limb)(difference >> LIMB_BITS) & 1;
    }
    return mask_from_bit((uint32_t)borrow);
}

/* out, of a_len + b_len limbs, must not overlap an input. */
INLINE void multiply(limb *out, const limb *a, int a_len, const limb *b, int b_len)
{
    UNROLL
    for (int j = 0; j < b_len; j++)
        out[j] = 0;
    UNROLL_WIDE
    for (int i = 0; i < a_len; i++) {
        limb carry = 0;
        UNROLL
        for (int j = 0; j < b_len; j++) {
            double_limb sum = (double_limb)a[i] * b[j] + out[i + j] + carry;
            out[i + j] = (limb)sum;
            carry = (limb)(sum >> LIMB_BITS);
        }
        out[i + b_len] = carry;
    }
}

/* Divides x < 2^380 by r. With x = high*2^253 + low, x = high*r + (low - high*r0), and that last
 * term is greater than -r. So the quotient is high or high - 1. */
static void divide(limb quotient[N128], scalar *remainder, const limb x[N384])
{
    limb low[N256], excess[N256];
    UNROLL
    for (int i = 0; i < N128; i++)
        quotient[i] = x[N256 - 1 + i] >> (LIMB_BITS - 3) | x[N256 + i] << 3;
    copy_bytes(low, x, sizeof low);
    low[N256 - 1] &= (limb)-1 >> 3;

    multiply(excess, quotient, N128, order, N128);
    mask negative = subtract(low, low, excess, N256);
    add_if(remainder->limbs, low, order, negative, N256);
    const limb correction[N128] = {negative & 1};
    subtract(quotient, quotient, correction, N128);
}

static void reduce(scalar *out, const limb x[N384])
{
    limb quotient[N128];
    divide(quotient, out, x);
}

mask gls254_mod_decode(scalar *out, const uint8_t in[32])
{
    scalar k, difference;
    copy_bytes(&k, in, sizeof k);
    mask valid = subtract(difference.limbs, k.limbs, order, N256);
    for (int i = 0; i < N256; i++)
        out->limbs[i] = k.limbs[i] & (limb)mask_widen(valid);
    return valid;
}

/* From the top down: divide() takes 47 bytes, which is 15 beside an earlier remainder. */
void gls254_mod_reduce(scalar *out, const uint8_t *in, size_t len)
{
    scalar remainder = {{0}};
    for (size_t room = 47; len > 0; room = 15) {
        limb x[N384] = {0};
        size_t part = len < room ? len : room;
        len -= part;
        copy_bytes(x, in + len, part);
        if (room == 15)
            copy_bytes((uint8_t *)x + part, &remainder, sizeof remainder);
        reduce(&remainder, x);
    }
    *out = remainder;
}

mask gls254_mod_is_zero(const scalar *k)
{
    limb any = 0;
    for (int i = 0; i < N256; i++)
        any |= k->limbs[i];
    return ~mask_nonzero64(any);
}

void gls254_mod_add(scalar *out, const scalar *a, const scalar *b)
{
    add_if(out->limbs, a->limbs, b->limbs, MASK_TRUE, N256);
    mask negative = subtract(out->limbs, out->limbs, order, N256);
    add_if(out->limbs, out->limbs, order, negative, N256);
}

void gls254_mod_sub(scalar *out, const scalar *a, const scalar *b)
{
    mask negative = subtract(out->limbs, a->limbs, b->limbs, N256);
    add_if(out->limbs, out->limbs, order, negative, N256);
}

void gls254_mod_halve(scalar *out, const scalar *k)
{
    limb even[N256 + 1];
    add_if(even, k->limbs, order, mask_from_bit((uint32_t)k->limbs[0]), N256);
    even[N256] = 0;
    for (int i = 0; i < N256; i++)
        out->limbs[i] = even[i] >> 1 | even[i + 1] << (LIMB_BITS - 1);
}

/* The product is below 2^507, so its top 384 bits can be divided, and then 64 more at a time. */
void gls254_mod_mul(scalar *out, const scalar *a, const scalar *b)
{
    limb product[N512];
    multiply(product, a->limbs, N256, b->limbs, N256);
    for (int at = N128; at > 0; at -= N64) {
        reduce(out, product + at);
        copy_bytes(product + at, out, sizeof *out);
        fill_bytes(product + at + N256, 0, N128 * sizeof(limb));
    }
    reduce(out, product);
}

/* k^(r - 2). */
void gls254_mod_invert(scalar *out, const scalar *k)
{
    scalar exponent, power = *k;
    copy_bytes(&exponent, order, sizeof exponent);
    exponent.limbs[0] -= 2;
    for (int bit = 252; bit >= 0; bit--) {
        gls254_mod_mul(&power, &power, &power);
        if (exponent.limbs[bit / LIMB_BITS] >> bit % LIMB_BITS & 1)
            gls254_mod_mul(&power, &power, k);
    }
    *out = power;
}

void gls254_mod_combine(scalar *out, const scalar *k, const uint8_t c[16], const scalar x[2])
{
    limb sum[N384] = {0}, factors[2][N64], product[N320];
    copy_bytes(sum, k, sizeof *k);
    copy_bytes(factors, c, sizeof factors);
    for (int i = 0; i < 2; i++) {
        multiply(product, factors[i], N64, x[i].limbs, N256);
        add_if(sum, sum, product, MASK_TRUE, N320);
    }
    reduce(out, sum);
}

/* The integer q nearest to k*factor/r, as q*e and q*f modulo 2^128. */
static void round_to_lattice(limb qe[N256], limb qf[N256], const scalar *k, const limb factor[N128])
{
    limb x[N384], q[N128];
    scalar remainder;
    multiply(x, k->limbs, N256, factor, N128);
    add_if(x, x, half_order, MASK_TRUE, N384);
    divide(q, &remainder, x);
    multiply(qe, q, N128, lattice_e, N128);
    multiply(qf, q, N128, lattice_f, N128);
}

/* With c = round(k*f/r) and d = round(k*e/r), the halves are k - d*e - c*f and d*f - c*e. */
void gls254_mod_split(half_scalar halves[2], const scalar *k)
{
    limb ce[N256], cf[N256], de[N256], df[N256];
    round_to_lattice(ce, cf, k, lattice_f);
    round_to_lattice(de, df, k, lattice_e);
    subtract(halves[0].limbs, k->limbs, de, N128);
    subtract(halves[0].limbs, halves[0].limbs, cf, N128);
    subtract(halves[1].limbs, df, ce, N128);
}
