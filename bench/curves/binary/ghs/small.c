/* The scan over GF(2^14) or GF(2^62), where it takes a moment. The subfield is
 * GF(2)[z] / (z^degree + z^3 + 1), and the names are those of the library's field contract. */
#include "ghs.h"

#define FIELD_NAME "small"

typedef struct {
    uint32_t c0, c1;
} gf;

static int degree;

/* Integer products of every fourth bit, whose carries fall in the gaps. */
INLINE uint32_t subfield_mul(uint32_t a, uint32_t b)
{
    const uint64_t fourths = UINT64_MAX / 15, low = ((uint64_t)1 << degree) - 1;
    uint64_t product = 0;
    UNROLL
    for (int i = 0; i < 4; i++) {
        uint64_t sum = 0;
        UNROLL
        for (int j = 0; j < 4; j++)
            sum ^= (a & fourths << j) * (b & fourths << (i + 4 - j) % 4);
        product |= sum & fourths << i;
    }
    for (int i = 0; i < 2; i++) {
        const uint64_t high = product >> degree;
        product = (product & low) ^ high ^ high << 3;
    }
    return (uint32_t)product;
}

INLINE void gf_set(gf *r, uint64_t c0, uint64_t c1)
{
    *r = (gf){(uint32_t)c0, (uint32_t)c1};
}

INLINE void gf_add(gf *r, const gf *a, const gf *b)
{
    *r = (gf){a->c0 ^ b->c0, a->c1 ^ b->c1};
}

INLINE void gf_mul_u(gf *r, const gf *a)
{
    *r = (gf){a->c1, a->c0 ^ a->c1};
}

static void gf_mul(gf *r, const gf *a, const gf *b)
{
    const uint32_t low = subfield_mul(a->c0, b->c0);
    *r = (gf){low ^ subfield_mul(a->c1, b->c1), low ^ subfield_mul(a->c0 ^ a->c1, b->c0 ^ b->c1)};
}

static void gf_square(gf *r, const gf *a)
{
    *r = (gf){subfield_mul(a->c0 ^ a->c1, a->c0 ^ a->c1), subfield_mul(a->c1, a->c1)};
}

INLINE bool gf_is_zero(const gf *a)
{
    return (a->c0 | a->c1) == 0;
}

INLINE bool gf_trace(const gf *a)
{
    return a->c1 & 1;
}

static void gf_sqrt(gf *r, const gf *a)
{
    *r = *a;
    for (int i = 1; i < 2 * degree; i++)
        gf_square(r, r);
}

static void gf_invert(gf *r, const gf *a, bool public)
{
    gf power = *a;
    (void)public;
    gf_set(r, 1, 0);
    for (int i = 1; i < 2 * degree; i++) {
        gf_square(&power, &power);
        gf_mul(r, r, &power);
    }
}

/* An h with h^2 + h = a + Tr(a), where the trace is bit 0. */
static uint32_t half_trace(uint32_t a)
{
    uint32_t h = a;
    for (int i = 0; i < degree / 2; i++) {
        h = subfield_mul(h, h);
        h = subfield_mul(h, h) ^ a;
    }
    return h;
}

static void gf_qsolve(gf *r, const gf *a, bool public)
{
    uint32_t x1 = half_trace(a->c1);
    (void)public;
    x1 ^= (x1 ^ a->c0) & 1;
    *r = (gf){half_trace(a->c0 ^ subfield_mul(x1, x1)), x1};
}

static void gf_encode(uint64_t out[4], const gf *a)
{
    copy_bytes(out, (uint64_t[]){a->c0, 0, a->c1, 0}, 4 * sizeof *out);
}

#include "scan.h"

void ghs_scan_small(ghs_result *result, const ghs_job *job)
{
    degree = job->degree;
    scan(result, job);
}
