/* QEMU, which has no clock worth reading. tracer.c records what happens between two readings. */
#include <stdio.h>

#include "boards/board.h"

/* The store shows the tracer where the stack is. */
uint32_t board_clock(void)
{
    volatile uint32_t on_stack = 0;
    return on_stack;
}

const char *board_clock_unit(void)
{
    return "none";
}

void board_putchar(char c)
{
    putchar(c);
}
