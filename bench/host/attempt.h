/* Trying an instruction that the processor or the kernel may refuse. */
#ifndef ATTEMPT_H
#define ATTEMPT_H

#include <stdbool.h>

/* The trial's verdict, or false if it meets an illegal instruction. */
bool attempt(bool (*trial)(void));

#endif
