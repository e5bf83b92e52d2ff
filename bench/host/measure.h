/* The ways to measure one contender on one job, on a machine with an operating system. */
#ifndef MEASURE_H
#define MEASURE_H

#include "plan.h"

/* Straight after as many other items, or with each call after clearing the caches. */
bool time_warm(const turn *now, unsigned round);
bool time_cold(const turn *now, unsigned round);

/* Instructions executed: a sample for all of them, and one for each kind of multiplication. The
 * kind stands in the place of the result. */
bool count_instructions(const turn *now, unsigned round);

/* Independent carry-less multiplications, for each width that the processor has. */
void time_multiplier(void);

#endif
