/* The two functions that the library needs from a C library. They move words where they can. */
#include <stddef.h>
#include <stdint.h>

typedef uintptr_t __attribute__((may_alias)) word;

void *memcpy(void *restrict out, const void *restrict in, size_t len)
{
    uint8_t *to = out, *end = to + len;
    const uint8_t *from = in;
    if (((uintptr_t)to | (uintptr_t)from) % sizeof(word) == 0) {
        const size_t step = 4 * sizeof(word);
        for (uint8_t *stop = end - len % step; to != stop; to += step, from += step) {
            const word *source = (const word *)from;
            word a = source[0], b = source[1], c = source[2], d = source[3];
            word *target = (word *)to;
            target[0] = a, target[1] = b, target[2] = c, target[3] = d;
        }
    }
    while (to != end)
        *to++ = *from++;
    return out;
}

void *memset(void *out, int value, size_t len)
{
    uint8_t *to = out, *end = to + len;
    const word pattern = (word)-1 / 255 * (uint8_t)value;
    while (to != end && (uintptr_t)to % sizeof(word) != 0)
        *to++ = (uint8_t)value;
    for (; (size_t)(end - to) >= 32 * sizeof(word); to += 32 * sizeof(word)) {
#pragma GCC unroll 32
        for (int i = 0; i < 32; i++)
            ((word *)to)[i] = pattern;
    }
    for (; (size_t)(end - to) >= sizeof(word); to += sizeof(word))
        *(word *)to = pattern;
    while (to != end)
        *to++ = (uint8_t)value;
    return out;
}
