#include "host/counter.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "boards/host.h"
#include "host/attempt.h"

/* A counter may stand still, or be a timer in disguise. No processor runs a chain of dependent
 * operations in less than a cycle each. */
static bool counts_cycles(uint32_t (*counter)(void))
{
    enum { PASSES = 20000, STEPS = 6 * PASSES, MOST_CYCLES_PER_STEP = 64 };
    uint32_t least = UINT32_MAX, x = 1;
    for (int turn = 0; turn < 5; turn++) {
        const uint32_t start = counter();
        for (int i = 0; i < PASSES; i++) {
            x ^= x << 13;
            x ^= x >> 17;
            x ^= x << 5;
            __asm__ volatile("" : "+r"(x) : : "memory");
        }
        const uint32_t ticks = counter() - start;
        least = ticks < least ? ticks : least;
    }
    /* Arm can shift within an exclusive or, which halves the chain. */
    return least >= STEPS / 3 && least <= STEPS * MOST_CYCLES_PER_STEP;
}

#ifdef __linux__
#include <linux/perf_event.h>
#include <stdlib.h>
#include <sys/syscall.h>

static int event = -1;
static bool relied_on;

static uint32_t read_event(void)
{
    uint64_t count = 0;
    if (read(event, &count, sizeof count) != sizeof count && relied_on) {
        puts("error: the kernel has taken the cycle counter away; try --timer");
        exit(1);
    }
    return (uint32_t)count;
}

/* Gives NULL, or why it failed. A pinned event is never shared out in time with others. */
static const char *use_perf(void)
{
    struct perf_event_attr cycles = {.type = PERF_TYPE_HARDWARE,
                                     .size = sizeof cycles,
                                     .config = PERF_COUNT_HW_CPU_CYCLES,
                                     .pinned = 1,
                                     .exclude_kernel = 1,
                                     .exclude_hv = 1};
    event = (int)syscall(SYS_perf_event_open, &cycles, 0, -1, -1, 0UL);
    if (event < 0)
        return strerror(errno);
    if (!counts_cycles(read_event)) {
        close(event);
        return "it does not count cycles";
    }
    relied_on = true;
    board_use_clock(read_event, "cycles");
    return NULL;
}
#else
static const char *use_perf(void)
{
    return "this is not Linux";
}
#endif

/* x86's RDTSC is a timer, so it is not among these. */
#if defined(__riscv) || defined(__aarch64__)
#ifdef __riscv
#define READ_REGISTER "rdcycle %0"
#define REGISTER_NAME "rdcycle"
#else
#define READ_REGISTER "isb; mrs %0, pmccntr_el0"
#define REGISTER_NAME "PMCCNTR_EL0"
#endif

static uint32_t read_register(void)
{
    unsigned long count;
    __asm__ volatile(READ_REGISTER : "=r"(count) : : "memory");
    return (uint32_t)count;
}

static bool register_counts(void)
{
    return counts_cycles(read_register);
}

/* Gives its name, or NULL. */
static const char *use_register(void)
{
    if (!attempt(register_counts))
        return NULL;
    board_use_clock(read_register, "cycles");
    return REGISTER_NAME;
}
#else
static const char *use_register(void)
{
    return NULL;
}
#endif

/* It stands still while other programs have the core, but takes a system call to read. */
static uint32_t read_own_time(void)
{
    return read_nanoseconds(CLOCK_THREAD_CPUTIME_ID);
}

void choose_clock(bool wants_cycles, bool short_samples)
{
    const char *failure = wants_cycles ? use_perf() : "not tried";
    const char *name = failure == NULL ? "perf_event_open, in user mode" : NULL;
    if (name == NULL && wants_cycles)
        name = use_register();
    if (name != NULL) {
        printf("counter the cycle counter, by %s\n", name);
        return;
    }
    if (!short_samples)
        board_use_clock(read_own_time, "ns");
    printf("counter the timer %s, not cycles (perf_event_open: %s)\n",
           short_samples ? "CLOCK_MONOTONIC" : "CLOCK_THREAD_CPUTIME_ID", failure);
}
