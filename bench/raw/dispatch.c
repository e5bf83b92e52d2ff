/* Hands each call to the copy of on_backend.c that belongs to the backend in use. */
#include "backends/backend.h"
#include "backends/list.h"
#include "raw/field.h"
#include "raw/raw_ecdh.h"

#define DECLARE_BACKEND_OBJECT(name, unused) extern const backend gls254_##name##_backend;
#define DECLARE(name, call) __typeof__(call) gls254_##name##_##call;
#define ADDRESS(name, part) &gls254_##name##_##part,

GLS254_BACKENDS(DECLARE_BACKEND_OBJECT, )
GLS254_BACKENDS(DECLARE, raw_ecdh)
GLS254_BACKENDS(DECLARE, raw_from_encoding)
GLS254_BACKENDS(DECLARE, field_chain)

static size_t current(void)
{
    static const backend *const backends[] = {GLS254_BACKENDS(ADDRESS, backend)};
    size_t i = 0;
    while (i + 1 < sizeof backends / sizeof backends[0] && backends[i] != gls254_backend())
        i++;
    return i;
}

#define CURRENT(call) ((__typeof__(call) *const[]){GLS254_BACKENDS(ADDRESS, call)}[current()])

bool raw_ecdh(raw_method method, uint8_t out[64], const uint8_t in[64], const uint8_t k[32])
{
    return CURRENT(raw_ecdh)(method, out, in, k);
}

bool raw_from_encoding(uint8_t out[64], const uint8_t in[32])
{
    return CURRENT(raw_from_encoding)(out, in);
}

void field_chain(field_operation op, uint8_t out[32], const uint8_t a[32], const uint8_t b[32])
{
    CURRENT(field_chain)(op, out, a, b);
}
