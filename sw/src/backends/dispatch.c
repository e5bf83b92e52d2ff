/* Choosing a backend. The build defines GLS254_BACKENDS(X, part) as X(name, part) for each, fastest
 * first. */
#include "backends/cpu.h"
#include "backends/list.h"
#include "gls254.h"
#include "wide/in_use.h"

#define DECLARE(name, unused) DECLARE_BACKEND(name)
#define ADDRESS(name, part) &gls254_##name##_##part,

GLS254_BACKENDS(DECLARE, )
static const backend *const backends[] = {GLS254_BACKENDS(ADDRESS, backend)};
enum { BACKEND_COUNT = sizeof backends / sizeof backends[0] };

/* Backends are constant and give the same results, so threads need no order among themselves. */
static size_t chosen = BACKEND_COUNT;

static bool can_run(const backend *candidate, unsigned excused)
{
    return (candidate->needs & ~(gls254_cpu_features() | excused)) == 0;
}

static bool same_text(const char *a, const char *b)
{
    for (; *a == *b; a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

NOINLINE size_t choose(void)
{
    size_t i = 0;
    while (i + 1 < BACKEND_COUNT && !can_run(backends[i], 0))
        i++;
    __atomic_store_n(&chosen, i, __ATOMIC_RELAXED);
    return i;
}

INLINE size_t current(void)
{
    const size_t i = BACKEND_COUNT == 1 ? 0 : __atomic_load_n(&chosen, __ATOMIC_RELAXED);
    return i < BACKEND_COUNT ? i : choose();
}

const backend *gls254_backend(void)
{
    return backends[current()];
}

#if defined(GLS254_WIDE) && !defined(GLS254_WIDE_ALONE)
bool gls254_wide_in_use(void)
{
    return gls254_backend() == &gls254_rv32_wide_backend;
}
#endif

const char *gls254_backend_name(void)
{
    return gls254_backend()->name;
}

const char *gls254_backend_list(size_t index)
{
    return index < BACKEND_COUNT ? backends[index]->name : NULL;
}

int gls254_backend_select(const char *name)
{
    for (size_t i = 0; name != NULL && i < BACKEND_COUNT; i++) {
        if (same_text(name, backends[i]->name) && can_run(backends[i], CPU_UNPROVEN)) {
            __atomic_store_n(&chosen, i, __ATOMIC_RELAXED);
            return GLS254_OK;
        }
    }
    return GLS254_ERROR_BACKEND;
}

/* Each operation has a table of its own, so that the linker can leave out those never called. */
#define CURRENT(operation)                            \
    ((__typeof__(gls254_curve_##operation) *const[]){ \
        GLS254_BACKENDS(ADDRESS, operation)}[current()])

mask gls254_curve_decode(element *out, const uint8_t in[32])
{
    return CURRENT(decode)(out, in);
}

void gls254_curve_encode(uint8_t out[32], element *normal, const element *p)
{
    CURRENT(encode)(out, normal, p);
}

void gls254_curve_commitment_var(uint8_t out[32], const element *key, const uint8_t encoding[32],
                                 const scalar *s, const uint8_t c[16])
{
    CURRENT(commitment_var)(out, key, encoding, s, c);
}

void gls254_curve_prepare_var(table_point table[PREPARED_ENTRIES], const element *key)
{
    CURRENT(prepare_var)(table, key);
}

void gls254_curve_prepared_commitment_var(uint8_t out[32], const element *key,
                                          const uint8_t encoding[32],
                                          const table_point table[PREPARED_ENTRIES],
                                          const scalar *s, const uint8_t c[16])
{
    CURRENT(prepared_commitment_var)(out, key, encoding, table, s, c);
}

void gls254_curve_commitment_batch_var(uint8_t out[][32], const claim claims[], size_t count)
{
    CURRENT(commitment_batch_var)(out, claims, count);
}

void gls254_curve_prepared_commitment_batch_var(uint8_t out[][32], const claim claims[],
                                                const table_point table[PREPARED_ENTRIES],
                                                size_t count)
{
    CURRENT(prepared_commitment_batch_var)(out, claims, table, count);
}

#ifndef GLS254_VERIFY_ONLY

void gls254_curve_map(element *out, const uint8_t in[32])
{
    CURRENT(map)(out, in);
}

void gls254_curve_add(element *out, const element *p, const element *q)
{
    CURRENT(add)(out, p, q);
}

void gls254_curve_negate(element *out, const element *p)
{
    CURRENT(negate)(out, p);
}

void gls254_curve_zeta(element *out, const element *p)
{
    CURRENT(zeta)(out, p);
}

void gls254_curve_double_times(element *out, const element *p, unsigned count)
{
    CURRENT(double_times)(out, p, count);
}

mask gls254_curve_equal(const element *p, const element *q)
{
    return CURRENT(equal)(p, q);
}

void gls254_curve_mul_generator(element *out, const scalar *k)
{
    CURRENT(mul_generator)(out, k);
}

void gls254_curve_mul(element *out, const element *p, const uint8_t encoding[32], const scalar *k)
{
    CURRENT(mul)(out, p, encoding, k);
}

void gls254_curve_mul_public(element *out, const element *key, const uint8_t encoding[32],
                             const scalar *k)
{
    CURRENT(mul_public)(out, key, encoding, k);
}

void gls254_curve_mul_generator_batch(uint8_t out[][32], element normal[], const scalar k[],
                                      size_t count)
{
    CURRENT(mul_generator_batch)(out, normal, k, count);
}

void gls254_curve_mul_batch(uint8_t out[][32], mask valid[], const uint8_t in[][32],
                            const scalar *k, size_t count)
{
    CURRENT(mul_batch)(out, valid, in, k, count);
}

void gls254_curve_field(uint8_t out[4][32], const uint8_t a[32], const uint8_t b[32])
{
    CURRENT(field)(out, a, b);
}

#endif
