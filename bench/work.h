/* What the benchmark times: jobs, their inputs, and the contenders that run them. */
#ifndef WORK_H
#define WORK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cases.h"
#include "rows.h"

#define LENGTH(array) (sizeof(array) / sizeof(array)[0])

/* POOL is the most keys, BATCH the most items in a call, and MOST_RESULTS the most that a sample
 * leaves to be checked. A large core gets more keys than its branch predictor can learn. */
#if WITH_POOL
enum { POOL = 2048, BATCH = 64, MOST_RESULTS = 256 };
#else
enum { POOL = KEYS, BATCH = KEYS, MOST_RESULTS = WITH_BATCHES ? BATCH : 1 };
#endif

enum { SHORT_MESSAGE = 32, LONGEST_MESSAGE = 1 << 20, LARGEST_RESULT = 64 };

/* The commonest come first, so that a contender or a build can take a range of them. */
typedef enum {
    KEYGEN,
    SIGN,
    VERIFY,
    ECDH,
    DECODE,
    ENCODE,
    MUL,
    MULGEN,
    HASH_TO_CURVE,
    PREPARE,
    VERIFY_PREPARED,
    ECDH_PUBLIC_PEER,
    RAW_ECDH,
    FIELD
} operation;

/* One row of the report. */
typedef struct {
    const char *name;
    const void *known; /* the model's answers, or its signatures if they are to be verified */
    uint32_t length;   /* of its messages */
    operation op;
    uint8_t method; /* a raw_method or a field_operation */
    bool batch;
    bool one_key; /* so only the messages or the peers change */
} job;

extern const job jobs[];
extern const size_t job_count;

static inline bool verifies(const job *task)
{
    return task->op == VERIFY || task->op == VERIFY_PREPARED;
}

static inline bool makes_point(operation op)
{
    return op == DECODE || op == MUL || op == MULGEN || op == HASH_TO_CURVE;
}

/* A job's items on one curve. Item i has message i and signature i. */
typedef struct {
    const job *task;
    const uint8_t *const *messages;
    const void *signatures;
    const uint8_t *answers;
    size_t result_size;         /* 0 if the status is all */
    size_t item_mask, key_mask; /* one less than the items and the keys, which are powers of two */
    size_t batch;               /* items in a call, for those who have batches */
    size_t lengths[BATCH];      /* all the job's */
} workload;

/* The first keys are the known ones. `ours` derives the other encodings when it starts. */
extern uint8_t secrets[POOL][32], encodings[POOL][32];
extern uint8_t raw_points[POOL][64];

static inline size_t key_of(const workload *work, size_t item)
{
    return item & work->key_mask;
}

/* The key whose public half is the item's peer, or its point. */
static inline size_t peer_of(const workload *work, size_t item)
{
    return (item + !(WITH_BATCHES && work->task->batch)) & work->item_mask;
}

/* Where an item's result stays until it is checked. */
static inline size_t slot_of(size_t item)
{
    return item % MOST_RESULTS;
}

typedef enum { GLS254, CURVE25519 } curve;

typedef struct {
    const char *name; /* NULL for ours, which goes by the name of each backend in turn */
    curve on;
    bool has_batches; /* without them, it runs a batch's items one by one */

    /* Makes its objects from so many secrets. Fails too if it lacks its fastest code. */
    bool (*start)(size_t keys);

    bool (*offers)(const job *task);

    /* The timed part: one whole public call, on this item or on the batch that starts with it.
     * Gives a late byte of its result for the next call to wait for, or less than 0 if it failed.
     */
    int (*call)(const workload *work, size_t item, uint8_t *out);

    /* Encodes the item's result if that was an object, and then forgets it. May be NULL. */
    bool (*finish)(const workload *work, size_t item, uint8_t *out, bool is_last);
} contender;

extern const contender ours;

/* Readies `ours` for items that have the key of this one. */
bool ours_select(const char *backend, const workload *work, size_t item);

/* Fills the known keys and messages. */
void load_known_cases(void);

/* A job with so many items and keys, but as yet no messages, signatures or answers. */
workload bare_workload(const job *task, curve on, size_t items, size_t keys);

workload known_workload(const job *task);

/* Gives a known workload of verifications other messages, which the selected backend signs. */
bool renew_signatures(workload *work, unsigned round);

#endif
