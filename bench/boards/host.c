/* A POSIX machine. */
#include <stdio.h>
#include <time.h>

#include "boards/board.h"
#include "cases.h"

static uint8_t zeros[LONG_MESSAGE];

const board_effort board = {.rounds = 41, .calls = 32, .zeros = zeros};

uint32_t board_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint32_t)now.tv_sec * 1000000000U + (uint32_t)now.tv_nsec;
}

const char *board_clock_unit(void)
{
    return "ns";
}

void board_putchar(char c)
{
    putchar(c);
}
