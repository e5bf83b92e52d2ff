/* Reading a table at a secret index, by reading all of it. The field file supplies `chunk`, the
 * widest unit that its machine masks well, and chunk_equal(). */
#ifndef GLS254_LOOKUP_H
#define GLS254_LOOKUP_H

#include "primitives/mask.h"

enum { ENTRY_BYTES = 64, ENTRY_CHUNKS = ENTRY_BYTES / sizeof(chunk) };

/* out = table[index], or zeros if index is not below count. Both are aligned for a chunk. */
STEP void lookup(void *out, const void *table, uint32_t count, uint32_t index)
{
    chunk entry[ENTRY_CHUNKS];
    const chunk *next = table;
    UNROLL
    for (int j = 0; j < ENTRY_CHUNKS; j++)
        entry[j] = *next++ & chunk_equal(0, index);
#pragma GCC unroll 3
    for (uint32_t i = 1; i < count; i++) {
        chunk wanted = chunk_equal(i, index);
        UNROLL
        for (int j = 0; j < ENTRY_CHUNKS; j++)
            entry[j] |= *next++ & wanted;
    }
    UNROLL
    for (int j = 0; j < ENTRY_CHUNKS; j++)
        ((chunk *)out)[j] = entry[j];
}

#endif
