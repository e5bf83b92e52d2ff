#include <string.h>

#include "boards/board.h"
#include "host/measure.h"
#include "host/pool.h"

enum {
    SAMPLE_NS = 200000,      /* long beside a reading of the clock, short beside a time slice */
    CYCLES_PER_NS = 3,       /* roughly */
    LONG_CALL = 5,           /* samples' worth, beside which warming up is nothing */
    COLD_CALLS = 2,          /* in a round */
    EVICTION_BYTES = 4 << 20 /* more than any core's own caches */
};

static bool advance(entry *state, size_t count, uint32_t *ticks)
{
    state->next += count;
    return time_items(&state->now, state->next - count, count, ticks);
}

/* The less of two tries, so that one interruption does not make a sample seem long enough. */
static bool time_twice(const entry *state, size_t count, uint32_t *ticks)
{
    uint32_t again;
    if (!time_items(&state->now, state->next, count, ticks) ||
        !time_items(&state->now, state->next + count, count, &again))
        return false;
    *ticks = again < *ticks ? again : *ticks;
    return true;
}

static bool choose_count(entry *state)
{
    const char *unit = board_clock_unit();
    const uint32_t enough = SAMPLE_NS * (strcmp(unit, "cycles") == 0 ? CYCLES_PER_NS : 1);
    size_t count = items_per_call(&state->now);
    uint32_t ticks = 0;
    while (strcmp(unit, "none") != 0 && count < MOST_RESULTS &&
           2 * count <= state->now.work->item_mask + 1) {
        if (!time_twice(state, count, &ticks))
            return false;
        if (ticks >= enough)
            break;
        count *= 2;
    }
    state->lead = ticks > LONG_CALL * enough ? 0 : count;
    while (count < state->least_count)
        count *= 2;
    state->count = count;
    return true;
}

bool time_warm(const turn *now, unsigned round)
{
    entry *state = enter(now);
    uint32_t ticks;
    (void)round;
    if (state == NULL || (state->count == 0 && !choose_count(state)))
        return false;
    if (!run_items(&state->now, state->next - state->lead, state->lead))
        return complain("wrong result:", now);
    if (!advance(state, state->count, &ticks))
        return false;
    print_sample(&state->now, state->count, ticks);
    return true;
}

static void evict(void)
{
    static volatile uint8_t other_data[EVICTION_BYTES];
    for (size_t i = 0; i < EVICTION_BYTES; i += 64)
        other_data[i] = (uint8_t)(other_data[i] + 1);
}

/* The first call only brings back what has left even the shared cache, which would otherwise count
 * against whoever is first on a job. A peer too takes a whole batch's items after one eviction. */
bool time_cold(const turn *now, unsigned round)
{
    entry *state = enter(now);
    uint32_t ticks;
    (void)round;
    if (state == NULL || !advance(state, state->now.work->batch, &ticks))
        return false;
    for (int i = 0; i < COLD_CALLS; i++) {
        evict();
        if (!advance(state, state->now.work->batch, &ticks))
            return false;
        print_sample(&state->now, state->now.work->batch, ticks);
    }
    return true;
}
