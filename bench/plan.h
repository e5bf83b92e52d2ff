/* A run of the benchmark, for the programs that start one. bench.h describes its commands. */
#ifndef PLAN_H
#define PLAN_H

#include "method.h"

typedef struct plan plan;

struct plan {
    const char *mode;
    bool (*measure)(const turn *now, unsigned round);
    unsigned rounds;
    size_t keys;
    bool known_first;
    size_t stack_room;
    char *const *job_names, *const *contender_names; /* up to a NULL; or NULL for all */
    const contender *const *peers;                   /* up to a NULL; may be NULL */
    void (*after_round)(void);                       /* may be NULL */
};

bool same_text(const char *a, const char *b);

/* Whether it is one of the names, or there is no list. */
bool is_wanted(const char *name, char *const *names);

/* Moves to the next contender that can run here, starting from a zeroed turn. */
bool next_contender(const plan *run, turn *now);

bool run_plan(const plan *run);

/* Takes the rounds and the names from the words of a command, which end with a NULL, and obeys. */
bool obey(plan *run, char *const *words);

#endif
