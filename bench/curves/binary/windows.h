/* Linear maps by tables, with a row for each few bits of the input. Their addresses tell the input.
 */
#ifndef BINARY_WINDOWS_H
#define BINARY_WINDOWS_H

#include "primitives/mask.h"

/* As wide as the SoC's RAM, and the host's first cache, allow. */
enum { MAP_BITS = 6 };

/* The rows are those for 64 bits. */
enum { MAP_ENTRIES = 1 << MAP_BITS, MAP_ROWS = (64 + MAP_BITS - 1) / MAP_BITS };

/* Enters the image of one bit, after those of the bits below it. An entry has 2^log_size bytes. */
static void window_set(void *rows, int log_size, int bit, const void *image)
{
    const size_t size = (size_t)1 << log_size, known = size << bit % MAP_BITS;
    uint8_t *row = (uint8_t *)rows + (size << MAP_BITS) * (size_t)(bit / MAP_BITS);
    for (size_t i = 0; i < known; i++)
        row[known + i] = row[i] ^ ((const uint8_t *)image)[i % size];
}

/* The entry that `bits` picks from row number `index`, which starts at *row. Moves *row on. */
INLINE const void *window_next(const uint8_t **row, int log_size, int index, uint64_t bits)
{
    const int shift = MAP_BITS * index - log_size;
    const uint64_t placed = shift < 0 ? bits << -shift : bits >> shift;
    uintptr_t offset = (uintptr_t)placed & (uintptr_t)(MAP_ENTRIES - 1) << log_size;
    const void *entry = *row + offset;
    *row += MAP_ENTRIES << log_size;
#ifdef CURVES_ZBC /* or GCC works out every row's address afresh, and all of them first */
    __asm__ volatile("" : "+r"(*row));
#endif
    return entry;
}

#endif
