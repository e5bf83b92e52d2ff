/* The processor's cycle counter, where the system lets a user read it. */
#ifndef COUNTER_H
#define COUNTER_H

/* Makes it the board's clock if it can, and prints a line "counter ..." that names the clock. The
 * process must stay on one core by then. */
void find_cycle_counter(void);

#endif
