/* The benchmark on a machine with an operating system. It takes the commands of bench.h, with the
 * modes warm, cold and count, after any of these options:
 *
 *     --clock=timer    not the cycle counter, even if there is one
 *     --clock=none     under an emulator, where no clock means anything
 *     --core=N         rather than the one that it starts on
 *     --keys=N         a power of two from 128 to 2048 */
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "boards/host.h"
#include "host/counter.h"
#include "host/measure.h"
#include "host/pool.h"
#include "peers/peers.h"

enum { STACK_ROOM = 128 << 10, FEWEST_KEYS = 128 };

static const contender *const peers[] = {
#ifdef WITH_CRRL
    &crrl, &crrl_25519,
#endif
#ifdef WITH_LIBSODIUM
    &libsodium,
#endif
#ifdef WITH_AWS_LC
    &aws_lc,
#endif
    NULL};

static uint32_t no_clock(void)
{
    return 0;
}

static void stay_on(long core)
{
#ifdef __linux__
    cpu_set_t cores;
    CPU_ZERO(&cores);
    const long wanted = core < 0 ? sched_getcpu() : core;
    for (size_t i = 0; i < CPU_SETSIZE; i++)
        if ((long)i == wanted)
            CPU_SET(i, &cores);
    if (sched_setaffinity(0, sizeof cores, &cores) == 0)
        return;
#endif
    if (core >= 0) {
        printf("error: cannot run on core %ld\n", core);
        exit(1);
    }
    puts("note it could not be kept on one core");
}

/* Whoever reads the output should not wake up during a round. */
static void flush(void)
{
    if (fflush(stdout) != 0)
        exit(1);
}

static void end_warm_round(void)
{
    time_multiplier();
    flush();
}

static void choose_mode(plan *run, const char *mode)
{
    if (strcmp(mode, "cold") == 0) {
        run->measure = time_cold;
    } else if (strcmp(mode, "count") == 0) {
        run->measure = count_instructions;
        board_use_clock(no_clock, "instructions");
    } else {
        run->after_round = end_warm_round;
        return;
    }
    run->mode = mode;
}

static bool starts_with(const char *word, const char *start)
{
    return strncmp(word, start, strlen(start)) == 0;
}

int main(int count, char **words)
{
    static char output[1 << 20];
    static plan run = {.mode = "warm",
                       .measure = time_warm,
                       .keys = POOL,
                       .known_first = true,
                       .stack_room = STACK_ROOM,
                       .peers = peers,
                       .after_round = flush};
    const char *clock = "best";
    long core = -1;
    (void)setvbuf(stdout, output, _IOFBF, sizeof output);
    for (words += count > 0; *words != NULL; words++) {
        if (starts_with(*words, "--clock="))
            clock = strchr(*words, '=') + 1;
        else if (starts_with(*words, "--core="))
            core = strtol(strchr(*words, '=') + 1, NULL, 10);
        else if (starts_with(*words, "--keys="))
            run.keys = strtoul(strchr(*words, '=') + 1, NULL, 10);
        else
            break;
    }
    if (run.keys < FEWEST_KEYS || run.keys > POOL || (run.keys & (run.keys - 1)) != 0) {
        printf("error: the keys must be a power of two from %d to %d\n", FEWEST_KEYS, POOL);
        return 1;
    }

    char *const *command = *words != NULL ? words : (char *const[]){"warm", "15", NULL};
    choose_mode(&run, command[0]);
    if (strcmp(command[0], "list") != 0 && run.measure != count_instructions) {
        stay_on(core);
        if (strcmp(clock, "none") == 0)
            board_use_clock(no_clock, "none");
        else
            choose_clock(strcmp(clock, "timer") != 0, run.measure == time_cold);
    }
    open_pool(&run);
    return !obey(&run, command);
}
