/* A POSIX machine. */
#include "boards/host.h"

#include <stdio.h>
#include <time.h>

uint32_t read_nanoseconds(int clock)
{
    struct timespec now;
    clock_gettime((clockid_t)clock, &now);
    return (uint32_t)now.tv_sec * 1000000000U + (uint32_t)now.tv_nsec;
}

static uint32_t read_timer(void)
{
    return read_nanoseconds(CLOCK_MONOTONIC);
}

static uint32_t (*read_clock)(void) = read_timer;
static const char *clock_unit = "ns";

void board_use_clock(uint32_t (*read)(void), const char *unit)
{
    read_clock = read;
    clock_unit = unit;
}

uint32_t board_clock(void)
{
    return read_clock();
}

const char *board_clock_unit(void)
{
    return clock_unit;
}

void board_putchar(char c)
{
    putchar(c);
}
