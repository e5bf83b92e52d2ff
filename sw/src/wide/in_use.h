/* Hashes and scalars are compiled once for all backends, but the wide unit does them better. They
 * go there only while its backend is in use, so that the other paths of an image stay their own. */
#ifndef GLS254_WIDE_IN_USE_H
#define GLS254_WIDE_IN_USE_H

#include "primitives/platform.h"

#if defined(GLS254_WIDE_ALONE)
#define gls254_wide_in_use() true
#elif defined(GLS254_WIDE)
bool gls254_wide_in_use(void);
#endif

/* At the start of gls254_NAME(): hands the call over to gls254_wide_NAME(). */
#if defined(GLS254_WIDE) && !defined(WIDE_LIMBS)
#define PREFER_WIDE(name, ...)                        \
    do {                                              \
        __typeof__(gls254_##name) gls254_wide_##name; \
        if (gls254_wide_in_use())                     \
            return gls254_wide_##name(__VA_ARGS__);   \
    } while (0)
#else
#define PREFER_WIDE(name, ...) ((void)0)
#endif

#endif
