/* Counts the instructions of the real code, by having the processor trap after each one. */
#include "host/measure.h"

#if defined(__x86_64__) && defined(__linux__)
#include <signal.h>
#include <string.h>
#include <ucontext.h>

#include "host/pool.h"
#include "print.h"

enum { TRAP_FLAG = 0x100, VARIABLE_TIME_ITEMS = 4 };

typedef enum { ALL, CLMUL128, CLMUL256, CLMUL512, MULX, VPMULUDQ, KINDS } kind;

static const char *const names[KINDS] = {"all",      "clmul128", "clmul256",
                                         "clmul512", "mulx",     "vpmuludq"};

static volatile sig_atomic_t stepping;
static volatile uint32_t counts[KINDS];

/* `map` is 1 for the opcodes after 0F, 2 after 0F 38 and 3 after 0F 3A. */
static kind kind_of_opcode(int map, int opcode, int width)
{
    if (map == 3 && opcode == 0x44)
        return (kind)(CLMUL128 + width);
    if (map == 2 && opcode == 0xF6)
        return MULX;
    return map == 1 && opcode == 0xF4 ? VPMULUDQ : ALL;
}

static kind kind_of(const uint8_t *code)
{
    enum { VEX2 = 0xC5, VEX3 = 0xC4, EVEX = 0x62 };
    static const uint8_t prefixes[] = {0x26, 0x2E, 0x36, 0x3E, 0x64, 0x65, 0x66, 0x67};
    while ((*code & 0xF0) == 0x40 || memchr(prefixes, *code, sizeof prefixes) != NULL)
        code++;
    switch (code[0]) {
    case VEX2:
        return kind_of_opcode(1, code[2], code[1] >> 2 & 1);
    case VEX3:
        return kind_of_opcode(code[1] & 31, code[3], code[2] >> 2 & 1);
    case EVEX:
        return kind_of_opcode(code[1] & 7, code[4], code[3] >> 5 & 3);
    default:
        return code[0] == 0x0F && code[1] == 0x3A ? kind_of_opcode(3, code[2], 0) : ALL;
    }
}

static void on_trap(int number, siginfo_t *info, void *context)
{
    static const uint8_t *previous;
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    const uint8_t *next;
    (void)number, (void)info;
    if (!stepping) {
        registers[REG_EFL] &= ~TRAP_FLAG;
        return;
    }
    registers[REG_EFL] |= TRAP_FLAG;
    memcpy((void *)&next, &registers[REG_RIP], sizeof next);
    if (next == previous) /* a string instruction traps on each repetition */
        return;
    previous = next;
    const kind found = kind_of(next);
    counts[ALL]++;
    counts[found] += found != ALL;
}

static bool step_through(const turn *now, size_t items)
{
    const struct sigaction action = {.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO};
    for (kind i = 0; i < KINDS; i++)
        counts[i] = 0;
    stepping = 1;
    if (sigaction(SIGTRAP, &action, NULL) != 0 || raise(SIGTRAP) != 0)
        return complain("error: cannot single-step", now);
    const bool ran = run_items(now, 0, items);
    stepping = 0;
    return check_items(now, 0, items, ran);
}

bool count_instructions(const turn *now, unsigned round)
{
    const entry *state = enter(now);
    (void)round;
    if (state == NULL)
        return false;
    now = &state->now;
    size_t items = items_per_call(now);
    if (items == 1 && verifies(now->task))
        items = VARIABLE_TIME_ITEMS;

    /* A first call may bind symbols or detect the processor. */
    if (!check_items(now, 0, items, run_items(now, 0, items)) || !step_through(now, 0))
        return false;
    const uint32_t overhead = counts[ALL];
    if (!step_through(now, items))
        return false;
    counts[ALL] -= overhead;
    for (kind i = 0; i < KINDS; i++) {
        begin_sample(now->name, now->task->name, operations_in(now->task, items), counts[i]);
        print_line(names[i]);
    }
    return true;
}

#else

bool count_instructions(const turn *now, unsigned round)
{
    (void)round;
    return complain("error: it takes x86-64 Linux to single-step", now);
}

#endif
