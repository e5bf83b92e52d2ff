/* A POSIX machine's clock is its timer, until a program finds a better one. */
#ifndef BOARD_HOST_H
#define BOARD_HOST_H

#include "boards/board.h"

void board_use_clock(uint32_t (*read)(void), const char *unit);

#endif
