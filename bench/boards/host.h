/* A POSIX machine's clock is its timer, until a program finds a better one. */
#ifndef BOARD_HOST_H
#define BOARD_HOST_H

#include "boards/board.h"

/* The low 32 bits of one of the clocks of clock_gettime(). */
uint32_t read_nanoseconds(int clock);

void board_use_clock(uint32_t (*read)(void), const char *unit);

#endif
