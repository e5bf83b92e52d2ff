/* Prints the program of the step that the argument names. Its last line lists the results. */
#include <string.h>

#include "multiply/recode.h"

/* A mask stands for the bit of a digit that it came from: only DIGIT_ZETA is set below. */
#define CONDITION_NUMBER(condition) __builtin_ctz((condition) ? DIGIT_ZETA : DIGIT_NEGATE)

#include "../recording_field.h"

#include "multiply/entry.h"
#include "multiply/steps.h"

/* The first `count` coordinates of an input. */
static point input(const char *source, int count)
{
    gf coordinates[4] = {0};
    for (int i = 0; i < count; i++)
        coordinates[i] = record(source, i, 0, NULL);
    return (point){coordinates[0], coordinates[1], coordinates[2], coordinates[3]};
}

int main(int argc, char *argv[])
{
    const char *name = argc == 2 ? argv[1] : "";
    const point state = input("run", 3);
    run r = {.Y = state.X, .D = state.S};
    point p = {.T = state.Z};
    if (strcmp(name, "step_double") == 0) {
        step_double(&r, &p);
    } else if (strcmp(name, "step_add") == 0) {
        const point q = input("term", 4);
        step_add(&r, &p, &q);
    } else if (strcmp(name, "step_window") == 0) {
        const point found = input("entry", 2);
        affine q = *as_affine(&found);
        turn(&q, DIGIT_ZETA);
        window_with(&r, &p, &q);
    } else {
        return 2;
    }
    RECORD("end", 0, r.Y, r.D, p.T);
    return 0;
}
