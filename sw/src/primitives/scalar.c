#include "primitives/limbs.h"
#include "wide/in_use.h"

/* For the larger pieces, of which a microcontroller has room for only one copy. */
#if UINTPTR_MAX == UINT32_MAX || defined(__OPTIMIZE_SIZE__)
#define SHARED static __attribute__((noinline))
#else
#define SHARED INLINE
#endif

/* Only on x86-64 are the few cycles worth the code. */
#if defined(__x86_64__) && !defined(__OPTIMIZE_SIZE__)
#define UNROLL_ON_X86 UNROLL
#define INLINE_ON_X86 INLINE
#else
#define UNROLL_ON_X86
#define INLINE_ON_X86 static
#endif

/* r = 2^253 + r0, where r0 < 2^126 is the low half of r. */
static const limb order[N256] = {U64(0x3CBDE37CF43A8CF5), U64(0x3F1A47DEDC1A1DAD), U64(0),
                                 U64(0x2000000000000000)};
static const limb half_order[N384] = {U64(0x9E5EF1BE7A1D467A), U64(0x1F8D23EF6E0D0ED6), U64(0),
                                      U64(0x1000000000000000)};

/* r = e^2 + f^2, for e = 2^126 - t - 1 and f = 2^126 + t. */
static const limb lattice_t[N64] = {U64(0x9C668C30C05A9969)};

const scalar gls254_mod_mu = {{U64(0x1B8487FC89A1F614), U64(0x1EEFADF1FAE163FC),
                               U64(0x9F58BDDA363FE499), U64(0x17E6D0D00F54BC93)}};

SHARED void add_scalar_multiple(limb sum[N256 + 1], const scalar *k, limb factor)
{
    add_multiple(sum, N256, k->limbs, factor);
}

/* With x = high*2^253 + low, x = high*r + (low - high*r0), and that last term is greater than -r if
 * x < 2^380. This leaves it in x, and returns 1 if it is negative. high has n limbs. */
INLINE limb fold_limbs(limb *high, limb *x, int n)
{
    limb excess[N256];
    shift_right(high, n, x + N256 - 1, LIMB_BITS - 3);
    multiply(excess, order, high, n);
    x[N256 - 1] &= (limb)-1 >> 3;
    return subtract(x, N256, excess);
}

SHARED limb fold(limb *restrict high, limb *restrict x)
{
    return fold_limbs(high, x, N128);
}

/* out = x + r if the bit is 1, and x if it is 0. */
SHARED void add_order_if(scalar *out, const limb x[N256], limb bit)
{
    limb sum[N256];
    extend(sum, N256, x, N256);
    HIDE(bit);
    add_if(sum, order, bit);
    extend(out->limbs, N256, sum, N256);
}

/* out = a - b. Returns 1 if that is negative, and otherwise 0. */
SHARED limb difference_of(limb *restrict out, const limb a[N256], const limb b[N256])
{
    extend(out, N256, a, N256);
    return subtract(out, N256, b);
}

/* x modulo r, for x < 2^380. It overwrites x. */
INLINE_ON_X86 void reduce(scalar *out, limb x[N384])
{
    limb high[N128];
    add_order_if(out, x, fold(high, x));
}

/* x / r, rounded down, for x < 2^380. It overwrites x. */
SHARED void divide(limb quotient[N128], limb x[N384])
{
    const limb correction[N128] = {fold(quotient, x)};
    subtract(quotient, N128, correction);
}

mask gls254_mod_decode(scalar *out, const uint8_t in[32])
{
    limb k[N256], difference[N256];
    copy_bytes(k, in, sizeof k);
    const mask valid = mask_from_bit((uint32_t)difference_of(difference, k, order));
    for (int i = 0; i < N256; i++)
        out->limbs[i] = k[i] & (limb)mask_widen(valid);
    return valid;
}

/* From the top down: reduce() takes 47 bytes, which is 15 beside an earlier remainder. */
NOINLINE void reduce_any_length(scalar *out, const uint8_t *in, size_t len)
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

void gls254_mod_reduce(scalar *out, const uint8_t *in, size_t len)
{
    if (len == sizeof *out) /* a long input would hold interrupts back for long */
        PREFER_WIDE(mod_reduce, out, in, len);
#ifndef __OPTIMIZE_SIZE__
    if (len == sizeof *out) {
        limb x[N256 + 1], high;
        copy_bytes(x, in, sizeof *out);
        x[N256] = 0;
        add_order_if(out, x, fold_limbs(&high, x, 1));
        return;
    }
#endif
    reduce_any_length(out, in, len);
}

mask gls254_mod_is_zero(const scalar *k)
{
    limb any = 0;
    for (int i = 0; i < N256; i++)
        any |= k->limbs[i];
    return ~mask_nonzero64(any);
}

void gls254_mod_sub(scalar *out, const scalar *a, const scalar *b)
{
    limb difference[N256];
    add_order_if(out, difference, difference_of(difference, a->limbs, b->limbs));
}

void gls254_mod_add(scalar *out, const scalar *a, const scalar *b)
{
    scalar sum = *a;
    add(sum.limbs, N256, b->limbs);
    gls254_mod_sub(out, &sum, (const scalar *)order);
}

/* The product is below 2^507, so its top 384 bits can be reduced, and then 64 more at a time. */
void gls254_mod_mul(scalar *out, const scalar *a, const scalar *b)
{
    PREFER_WIDE(mod_mul, out, a, b);
    limb product[N512];
    extend(product, N512, NULL, 0);
    UNROLL_ON_X86
    for (int i = 0; i < N256; i++)
        add_scalar_multiple(product + i, b, a->limbs[i]);
    UNROLL_ON_X86
    for (int at = N128; at > 0; at -= N64) {
        reduce(out, product + at);
        extend(product + at, N384, out->limbs, N256);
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

/* A scalar's top limb has two spare bits, so the carries of two multiples fit in one limb. */
void gls254_mod_combine(scalar *out, const scalar *k, const uint8_t c[16], const scalar x[2])
{
    PREFER_WIDE(mod_combine, out, k, c, x);
    limb sum[N384], factors[2][N64];
    extend(sum, N384, k->limbs, N256);
    copy_bytes(factors, c, sizeof factors);
    UNROLL_FOR_SPEED
    for (int i = 0; i < N64; i++) {
        add_scalar_multiple(sum + i, &x[0], factors[0][i]);
        add_scalar_multiple(sum + i, &x[1], factors[1][i]);
    }
    reduce(out, sum);
}

/* The integers c and d that are nearest to k*f/r and k*e/r. */
INLINE void round_to_lattice(limb c[N128], limb d[N128], const scalar *k)
{
    limb x[N384], y[N384], shifted[N128 + N384];
    limb *const z = shifted + N128;
    extend(shifted, N128, NULL, 0);
    extend(z, N384, k->limbs, N256);
    shift_right(y, N384, shifted, 2);
    add(y, N384, half_order); /* k*2^126 + r/2 */

    extend(x, N384, NULL, 0);
    UNROLL_FOR_SPEED
    for (int i = 0; i < N64; i++)
        add_scalar_multiple(x + i, k, lattice_t[i]);
    add(z, N384, x);      /* k*(t + 1) */
    add(x, N384, y);      /* k*f + r/2 */
    subtract(y, N384, z); /* k*e + r/2 */
    divide(c, x);
    divide(d, y);
}

/* out = base + a*t + top*2^126, modulo 2^128. */
SHARED void lattice_step(half_scalar *out, const limb base[N128], const limb a[N128], limb top)
{
    limb sum[N256];
    multiply(sum, a, lattice_t, N64);
    sum[N128 - 1] += top << (LIMB_BITS - 2);
    add(sum, N128, base);
    extend(out->limbs, N128, sum, N128);
}

/* The halves are k - d*e - c*f and d*f - c*e. */
void gls254_mod_split(half_scalar halves[2], const scalar *k)
{
    limb c[N128], d[N128], sum[N128], difference[N128];
    round_to_lattice(c, d, k);
    extend(sum, N128, d, N128);
    extend(difference, N128, d, N128);
    add(sum, N128, c);
    subtract(difference, N128, c);
    add(d, N128, k->limbs);
    lattice_step(&halves[0], d, difference, 0 - sum[0]);
    lattice_step(&halves[1], c, sum, difference[0]);
}

/* Split (k - 1)/2 as m0 + m1*mu. Then the two are m0 - m1 and m0 + m1. An even k has r added to it
 * before it is halved. */
void gls254_mod_split_odd(half_scalar halves[2], const scalar *k)
{
    PREFER_WIDE(mod_split_odd, halves, k);
    limb odd[N256 + 1];
    add_order_if((scalar *)odd, k->limbs, ~k->limbs[0] & 1);
    odd[N256] = 0;
    shift_right(odd, N256, odd, 1);
    gls254_mod_split(halves, (const scalar *)odd);

    const half_scalar m0 = halves[0], m1 = halves[1];
    subtract(halves[0].limbs, N128, m1.limbs);
    add(halves[1].limbs, N128, m0.limbs);
}
