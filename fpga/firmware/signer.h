/* How the parts of the firmware call one another. */
#ifndef SIGNER_H
#define SIGNER_H

#define RAM_START 0x80000000 /* and the bottom of the stack */

/* Why the firmware starts afresh. */
#define AFTER_RESET 0
#define AFTER_ERASE 1
#define AFTER_FAULT 2
#define AFTER_CANCEL 3

#ifndef __ASSEMBLER__
#include <stdbool.h>
#include <stdint.h>

#include "frame.h"

/* The one place where secrets are destroyed. It sets the stack, every variable without an initial
 * value and every register to zero, and goes on to serve() with the same arguments. */
_Noreturn void forget(unsigned reason, uint8_t number);

/* Goes to serve() on an empty stack, and keeps the key. */
_Noreturn void abandon(unsigned reason, uint8_t number);

/* Answers requests for ever. Unless it comes after a reset, it first answers the one of `number`.
 */
_Noreturn void serve(unsigned reason, uint8_t number);

status run_command(const request *in, reply *out, bool faulty);

bool self_test_passes(void);

/* Sends what the benchmark prints as replies to this request. Tells if every result was right. */
bool benchmark_passes(const request *in);

static inline size_t stack_room(void)
{
    return (uintptr_t)__builtin_frame_address(0) - RAM_START;
}

#endif
#endif
