#include "host/pool.h"

#include <stdlib.h>

#include "gls254.h"

enum {
    MOST_CONTENDERS = 16,
    MOST_JOBS = 64,
    DISTINCT_SIGNATURES = 128, /* that a run times at least */
    HASHED_BYTES = 2 * LONGEST_MESSAGE
};

static const plan *this_run;
static const char *chosen_backend;
static const uint8_t *messages[POOL];

static void draw(uint8_t out[32])
{
    static uint64_t counter;
    counter++;
    gls254_blake2s(out, (const uint8_t *)&counter, sizeof counter);
}

/* The messages are overlapping windows on one text. */
void open_pool(const plan *run)
{
    static uint8_t text[LONGEST_MESSAGE + POOL * SHORT_MESSAGE];
    this_run = run;
    chosen_backend = gls254_backend_name();
    for (size_t i = 0; i < sizeof text; i += 32)
        draw(&text[i]);
    for (size_t i = 0; i < POOL; i++) {
        messages[i] = &text[i * SHORT_MESSAGE];
        draw(secrets[i]);
        secrets[i][31] &= 0x1F; /* below 2^253, and so below the group order */
    }
}

static turn reference_for(const job *task, curve on)
{
    for (const contender *const *peer = this_run->peers; *peer != NULL; peer++)
        if ((*peer)->on == on && is_wanted((*peer)->name, this_run->contender_names) &&
            (*peer)->offers(task))
            return (turn){.who = *peer, .name = (*peer)->name, .task = task};
    return (turn){.who = &ours, .name = chosen_backend, .task = task};
}

/* The answers are needed until the program ends. */
static bool answer(workload *work, curve on)
{
    turn reference = reference_for(work->task, on);
    reference.work = work;
    const contender *who = reference.who;
    uint8_t *answers = calloc(work->item_mask + 1, work->result_size);
    work->answers = answers;
    if (answers == NULL)
        return complain("error: no memory for the answers of", &reference);

    const size_t step = items_per_call(&reference);
    bool made = begin_turn(&reference, 0);
    for (size_t item = 0; made && item <= work->item_mask; item++) {
        uint8_t *out = answers + item * work->result_size;
        made = (item % step != 0 || who->call(work, item, out) >= 0) &&
               (who->finish == NULL || who->finish(work, item, out, false));
    }
    return made || complain("wrong result:", &reference);
}

/* Long messages have fewer items. Their time goes in hashing, which has nothing to learn. */
static bool make_workload(workload *work, const job *task, curve on)
{
    size_t items = this_run->keys;
    while (items * task->length > HASHED_BYTES)
        items /= 2;
    *work = bare_workload(task, on, items, items);
    work->messages = messages;
    if (task->op == VERIFY_PREPARED)
        work->key_mask = 0;
    if (task->op == FIELD) /* whose long chains have no branch to learn either */
        work->item_mask = work->key_mask = BATCH - 1;
    if (work->result_size > 0)
        return answer(work, on);

    const job signing = {
        .name = task->name, .op = SIGN, .length = task->length, .one_key = work->key_mask == 0};
    workload signer;
    const bool made = make_workload(&signer, &signing, on);
    work->signatures = signer.answers;
    return made;
}

entry *enter(const turn *now)
{
    static workload workloads[MOST_JOBS][CURVE25519 + 1];
    static entry entries[MOST_JOBS][MOST_CONTENDERS];
    const job *task = now->task;
    if (task - jobs >= MOST_JOBS || now->number >= MOST_CONTENDERS) {
        complain("error: no room for", now);
        return NULL;
    }
    workload *work = &workloads[task - jobs][now->who->on];
    if (work->task == NULL && !make_workload(work, task, now->who->on))
        return NULL;

    entry *found = &entries[task - jobs][now->number];
    if (found->now.work == NULL) {
        found->now = *now;
        found->now.work = work;
        /* Each starts elsewhere, so that none trains the predictor or the caches for the next. */
        found->next = POOL + now->number * 3 * BATCH;
        if (verifies(task) && task->length == SHORT_MESSAGE)
            found->least_count = (DISTINCT_SIGNATURES - 1) / this_run->rounds + 1;
    }
    return begin_turn(&found->now, 0) ? found : NULL;
}
