/* Choosing a backend. The build defines GLS254_BACKENDS(X) as X(name) for each, fastest first. */
#include "backends/cpu.h"
#include "backends/list.h"
#include "gls254.h"

#define DECLARE(name) extern const backend gls254_backend_##name;
#define ADDRESS(name) &gls254_backend_##name,

GLS254_BACKENDS(DECLARE)
static const backend *const backends[] = {GLS254_BACKENDS(ADDRESS)};
enum { BACKEND_COUNT = sizeof backends / sizeof backends[0] };

/* Backends are constant and give the same results, so threads need no order among themselves. */
static const backend *chosen;

static bool can_run(const backend *candidate)
{
    return (candidate->needs & ~gls254_cpu_features()) == 0;
}

static bool same_text(const char *a, const char *b)
{
    for (; *a == *b; a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

const backend *gls254_backend(void)
{
    const backend *result = __atomic_load_n(&chosen, __ATOMIC_RELAXED);
    if (result == NULL) {
        size_t i = 0;
        while (i + 1 < BACKEND_COUNT && !can_run(backends[i]))
            i++;
        result = backends[i];
        __atomic_store_n(&chosen, result, __ATOMIC_RELAXED);
    }
    return result;
}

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
        if (same_text(name, backends[i]->name) && can_run(backends[i])) {
            __atomic_store_n(&chosen, backends[i], __ATOMIC_RELAXED);
            return GLS254_OK;
        }
    }
    return GLS254_ERROR_BACKEND;
}
