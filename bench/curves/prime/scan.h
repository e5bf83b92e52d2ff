/* Reads a table's entry at a secret index, by reading them all. */
#ifndef CURVES_SCAN_H
#define CURVES_SCAN_H

#include "integer.h"

#ifdef __AVX2__
typedef limb scan_word __attribute__((vector_size(32), aligned(8), may_alias));
#else
typedef limb scan_word;
#endif

/* `group` entries are read side by side, with their masks in registers. It divides `count`. */
INLINE void scan(void *out, const void *table, size_t size, unsigned count, unsigned group,
                 unsigned index)
{
    const size_t words = size / sizeof(scan_word);
    scan_word *r = out;
    const scan_word *entries = table;
    for (unsigned first = 0; first < count; first += group, entries += group * words) {
        scan_word masks[16];
        UNROLL
        for (unsigned i = 0; i < group; i++)
            masks[i] = (scan_word){0} | limb_mask((limb)((index ^ (first + i)) - 1) >> 31);
#pragma GCC unroll 4
        for (size_t j = 0; j < words; j++) {
            scan_word word = first > 0 ? r[j] : (scan_word){0};
            UNROLL
            for (unsigned i = 0; i < group; i++)
                word |= entries[i * words + j] & masks[i];
            r[j] = word;
        }
    }
}

#endif
