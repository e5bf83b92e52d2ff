/* How a contender is timed and checked, on every machine. A function that fails has printed why. */
#ifndef METHOD_H
#define METHOD_H

#include "work.h"

/* One contender on one job. */
typedef struct {
    const contender *who;
    const char *name;
    size_t number; /* among all contenders */
    const job *task;
    const workload *work;
} turn;

/* Prints "PROBLEM CONTENDER JOB", and gives false. */
bool complain(const char *problem, const turn *now);

/* Readies the contender for items that have the key of this one. */
bool begin_turn(const turn *now, size_t item);

size_t items_per_call(const turn *now);

/* Calls for `count` items from `first` on, cyclically, each when the one before it has ended. */
bool run_items(const turn *now, size_t first, size_t count);

/* Whether that run succeeded and gave the right answers. */
bool check_items(const turn *now, size_t first, size_t count, bool ran);

/* Both of those, with a reading of the clock at each end of the run and nowhere else. */
bool time_items(const turn *now, size_t first, size_t count, uint32_t *ticks);

/* An item is one operation, or a chain of the field's. */
size_t operations_in(const job *task, size_t items);

/* Prints "sample CONTENDER JOB CALLS TICKS ", for the caller to end. */
void begin_sample(const char *contender_name, const char *job_name, size_t calls, uint32_t ticks);

/* The whole line, for the items that were checked last. */
void print_sample(const turn *now, size_t count, uint32_t ticks);

/* Checks every known case, and prints the most stack that one took, unless there is no room. */
bool check_known_cases(const turn *now, size_t stack_room);

/* A round on a core that repeats itself: one known case, or SIGNATURES new signatures. */
bool time_known_cases(const turn *now, unsigned round);

#endif
