#include "work.h"

#include "gls254.h"

uint8_t secrets[POOL][32], encodings[POOL][32];
uint8_t raw_points[POOL][64];

typedef struct {
    uint8_t text[SIGNATURES][SHORT_MESSAGE];
    const uint8_t *starts[SIGNATURES];
} message_set;

static message_set known_messages;

static void make_messages(message_set *set, uint32_t round)
{
    for (uint32_t i = 0; i < SIGNATURES; i++) {
        const uint32_t number = round * SIGNATURES + i;
        gls254_blake2s(set->text[i], (const uint8_t *)&number, round == 0 ? 1 : sizeof number);
        set->starts[i] = set->text[i];
    }
}

void load_known_cases(void)
{
    for (size_t key = 0; key < KEYS; key++) {
        for (size_t i = 0; i < sizeof secrets[key]; i++) {
            secrets[key][i] = known_secrets[key][i];
            encodings[key][i] = known_publics[key][i];
        }
    }
    make_messages(&known_messages, 0);
}

static size_t result_size(const job *task, curve on)
{
    if (verifies(task) || task->op == PREPARE)
        return 0;
    if (task->op == SIGN)
        return on == GLS254 ? 48 : 64;
    return task->op == RAW_ECDH ? sizeof raw_points[0] : 32;
}

workload bare_workload(const job *task, curve on, size_t items, size_t keys)
{
    const size_t largest_batch = keys < BATCH ? keys : BATCH;
    workload work = {.task = task,
                     .result_size = result_size(task, on),
                     .item_mask = items - 1,
                     .key_mask = task->one_key ? 0 : keys - 1,
                     .batch = task->batch ? largest_batch : 1};
    for (size_t i = 0; i < BATCH; i++)
        work.lengths[i] = task->length;
    return work;
}

workload known_workload(const job *task)
{
    workload work = bare_workload(task, GLS254, verifies(task) ? SIGNATURES : KEYS, KEYS);
    work.messages = known_messages.starts;
    work.signatures = work.answers = task->known;
    if (WITH_LENGTHS && task->length != SHORT_MESSAGE) {
        static uint8_t zeros[LONGEST_MESSAGE];
        static const uint8_t *const only_message = zeros;
        work.messages = &only_message;
        work.item_mask = 0;
    }
    return work;
}

bool renew_signatures(workload *work, unsigned round)
{
    static const job signing = {.op = SIGN, .length = SHORT_MESSAGE};
    static message_set messages;
    static uint8_t signatures[SIGNATURES][48];
    make_messages(&messages, round);
    work->messages = messages.starts;
    work->signatures = signatures;

    workload signer = *work;
    signer.task = &signing;
    int outcomes = 0;
    for (size_t i = 0; i < SIGNATURES; i++)
        outcomes |= ours.call(&signer, i, signatures[i]);
    return outcomes >= 0;
}
