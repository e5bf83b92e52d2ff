/* What a file in ../boards supplies for its chip, besides board_putchar(). */
#ifndef CHIP_H
#define CHIP_H

#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address)) // NOLINT(performance-no-int-to-ptr)

/* Starts the clock and the serial port, at 115,200 baud, 8N1. Gives the conditions, as text. */
const char *chip_start(void);

/* Waits for a character. */
char chip_getchar(void);

#endif
