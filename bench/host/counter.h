/* The clock: the processor's cycle counter where the system lets a user read it, or a timer. */
#ifndef COUNTER_H
#define COUNTER_H

#include <stdbool.h>

/* Sets the board's clock, and prints a line "counter ..." that names it. The process must stay on
 * one core by then. */
void choose_clock(bool wants_cycles, bool short_samples);

#endif
