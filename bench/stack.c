#include "stack.h"

#define PAINT 0xA55AC33CU

enum { OWN_FRAME = 128 }; /* more than this file's functions take */

painted_stack paint_stack(size_t room)
{
    painted_stack painted = {NULL, __builtin_dwarf_cfa()};
    if (room < 2 * (size_t)OWN_FRAME)
        return painted;
    const size_t words = (room - OWN_FRAME) / sizeof(uint32_t);
    volatile uint32_t area[words];
    for (size_t i = words; i > 0; i--)
        area[i - 1] = PAINT;
    __asm__("" : "=r"(painted.bottom) : "0"(&area[0])); /* which is meant to outlive the array */
    return painted;
}

size_t stack_used(painted_stack painted)
{
    const volatile uint32_t *word = painted.bottom;
    if (word == NULL)
        return 0;
    while (*word == PAINT)
        word++;
    return word == painted.bottom ? SIZE_MAX : (size_t)((uintptr_t)painted.top - (uintptr_t)word);
}
