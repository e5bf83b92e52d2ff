/* All that the benchmark and the test programs need from a machine: a clock and a way to print. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

/* A counter that may wrap, and what it counts: "cycles", "instructions", "ns" or "none". */
uint32_t board_clock(void);
const char *board_clock_unit(void);

void board_putchar(char c);

#endif
