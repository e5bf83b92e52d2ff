/* Measures the stack that a call takes, by painting it first and then looking for the deepest mark.
 */
#ifndef STACK_H
#define STACK_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const volatile uint32_t *bottom;
    const uint8_t *top;
} painted_stack;

/* Paints up to `room` bytes below the caller's frame. */
painted_stack paint_stack(size_t room);

/* The bytes that have been used since, or SIZE_MAX if the paint did not go deep enough. */
size_t stack_used(painted_stack painted);

#endif
