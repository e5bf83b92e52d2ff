#include "method.h"

#include "boards/board.h"
#include "gls254.h"
#include "print.h"
#include "raw/field.h"
#include "stack.h"

static _Alignas(8) uint8_t results[MOST_RESULTS * LARGEST_RESULT];
static uint8_t last_result[LARGEST_RESULT];

bool complain(const char *problem, const turn *now)
{
    print_word(problem);
    print_word(now->name);
    print_line(now->task->name);
    return false;
}

bool begin_turn(const turn *now, size_t item)
{
    return now->who != &ours || ours_select(now->name, now->work, item) ||
           complain("wrong result:", now);
}

size_t items_per_call(const turn *now)
{
    return WITH_BATCHES && now->who->has_batches ? now->work->batch : 1;
}

/* There is one prepared key, so a run takes only the items of one signer, which are so far apart.
 */
static size_t spacing(const workload *work)
{
    return work->task->op == VERIFY_PREPARED ? work->key_mask + 1 : 1;
}

static uint8_t *result_of(const workload *work, size_t item)
{
    return results + slot_of(item) * work->result_size;
}

/* Each item's number depends on the result before it, through a zero that neither the compiler nor
 * the processor knows to be one. A counter that wraps gives the right difference. */
static inline __attribute__((always_inline)) bool run(const turn *now, size_t first, size_t count,
                                                      uint32_t *ticks)
{
    static const volatile size_t hidden_zero = 0;
    const workload *work = now->work;
    __typeof__(ours.call) call = now->who->call;
    size_t step = spacing(work) * items_per_call(now), end = first + spacing(work) * count;
    size_t zero = hidden_zero, next = first;
    int outcomes = 0;
    __asm__ volatile("" : "+r"(step), "+r"(end)); /* computed now, and not while the clock runs */

    const uint32_t start = ticks != NULL ? board_clock() : 0;
    do {
        const size_t item = next & work->item_mask;
        const int outcome = call(work, item, result_of(work, item));
        outcomes |= outcome;
        next += step + ((size_t)outcome & zero);
    } while (next < end);
    if (ticks != NULL)
        *ticks = board_clock() - start;
    return outcomes >= 0;
}

bool run_items(const turn *now, size_t first, size_t count)
{
    return count == 0 || run(now, first, count, NULL);
}

bool check_items(const turn *now, size_t first, size_t count, bool ran)
{
    const workload *work = now->work;
    bool right = ran;
    for (size_t i = 0; right && i < count; i++) {
        const size_t item = (first + i * spacing(work)) & work->item_mask;
        uint8_t *out = result_of(work, item);
        right = now->who->finish == NULL || now->who->finish(work, item, out, i + 1 == count);
        for (size_t at = 0; at < work->result_size; at++) {
            right &= out[at] == work->answers[item * work->result_size + at];
            last_result[at] = out[at];
            out[at] = 0; /* so that the next contender cannot pass on it */
        }
    }
    return right || complain("wrong result:", now);
}

bool time_items(const turn *now, size_t first, size_t count, uint32_t *ticks)
{
    uint32_t elapsed;
    const bool ran = run(now, first, count, &elapsed);
    *ticks = elapsed;
    return check_items(now, first, count, ran);
}

size_t operations_in(const job *task, size_t items)
{
    return task->op == FIELD ? items * chain_length((field_operation)task->method) : items;
}

void begin_sample(const char *contender_name, const char *job_name, size_t calls, uint32_t ticks)
{
    print_word("sample");
    print_word(contender_name);
    print_word(job_name);
    print_number((uint32_t)calls);
    print_number(ticks);
}

void print_sample(const turn *now, size_t count, uint32_t ticks)
{
    begin_sample(now->name, now->task->name, operations_in(now->task, count), ticks);
    print_hex(last_result, now->work->result_size);
    print_line("");
}

/* Each signature is set against the next one's message. */
static bool refuses_forgeries(const turn *now)
{
    workload forged = *now->work;
    turn forger = *now;
    forged.messages++;
    forger.work = &forged;
    return begin_turn(now, 0) &&
           (!run_items(&forger, 0, items_per_call(now)) || complain("wrong result:", now));
}

bool check_known_cases(const turn *now, size_t stack_room)
{
    const workload work = known_workload(now->task);
    turn known = *now;
    known.work = &work;
    const size_t count = items_per_call(&known);
    size_t deepest = 0;
    for (size_t item = 0; item <= work.item_mask; item += count) {
        if (!begin_turn(&known, item))
            return false;
        const painted_stack below = paint_stack(stack_room);
        const bool ran = run(&known, item, count, NULL);
        const size_t used = stack_used(below);
        if (!check_items(&known, item, count, ran))
            return false;
        if (used == SIZE_MAX)
            return complain("error: too little stack for", now);
        deepest = used > deepest ? used : deepest;
    }
    if (verifies(now->task) && work.item_mask > 0 && !refuses_forgeries(&known))
        return false;

    if (stack_room > 0) {
        print_word("stack");
        print_word(now->name);
        print_word(now->task->name);
        print_number((uint32_t)deepest);
        print_line("");
    }
    return true;
}

bool time_known_cases(const turn *now, unsigned round)
{
    workload work = known_workload(now->task);
    turn known = *now;
    known.work = &work;
    size_t first = round * work.batch, count = work.batch;
    if (verifies(now->task)) {
        first = 0;
        count = SIGNATURES / spacing(&work);
        if (round > 0 && !renew_signatures(&work, round))
            return complain("error: no signatures for", now);
    }
    for (size_t signer = 0; signer < spacing(&work); signer++) {
        uint32_t ticks;
        if (!begin_turn(&known, first + signer) ||
            !time_items(&known, first + signer, count, &ticks))
            return false;
        print_sample(&known, count, ticks);
    }
    return true;
}
