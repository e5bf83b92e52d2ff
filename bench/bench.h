/* The benchmark, for every machine: simulated, modelled, bare or with Linux. It takes the commands
 *
 *     list                      names the contenders that can run, and the jobs
 *     MODE ROUNDS [NAME...]     checks the known answers, and then measures. With no job among the
 *                               names it takes all jobs, and likewise contenders.
 *
 * In each round all contenders take their turn on a job before the next job starts. It prints
 *
 *     clock UNIT
 *     stack CONTENDER JOB BYTES
 *     sample CONTENDER JOB CALLS TICKS xRESULT
 *     done
 *
 * or stops at a line that starts with "wrong result:" or "error:". gls254.flow.samples reads this.
 */
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <stddef.h>

/* Obeys a line of words, which it splits in place. The only mode is "warm". To measure stack use it
 * paints `stack_room` bytes, which must be free; with 0 it does not. */
bool bench_command(char *line, size_t stack_room);

#endif
