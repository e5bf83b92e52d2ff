/* Inputs beyond the known cases. Their right answers are those of a reference: the first peer on
 * that curve that has the operation, or else the backend that the library chose. */
#ifndef POOL_H
#define POOL_H

#include "plan.h"

/* What lasts from one of a contender's turns on a job to the next. */
typedef struct {
    turn now;    /* with its workload */
    size_t next; /* the first item that has not been timed */
    size_t least_count;
    size_t lead, count; /* the untimed and the timed items of a warm sample; 0 until known */
} entry;

/* Fills the other secrets and the messages. The plan must last. */
void open_pool(const plan *run);

/* Has begun the turn, unless it fails and gives NULL. */
entry *enter(const turn *now);

#endif
