/* Our library as a contender. */
#include "gls254.h"
#include "raw/field.h"
#include "raw/raw_ecdh.h"
#include "work.h"

#define APART static __attribute__((noinline)) /* so that its frame is not on the others' stack */

static gls254_public_key public_keys[POOL];
static gls254_prepared_key prepared_key;
#if WITH_SECRETS
static gls254_private_key private_keys[POOL], made_keys[MOST_RESULTS];
static gls254_point points[POOL], made_points[MOST_RESULTS];
static gls254_scalar scalars[POOL];

static void encode_public_half(uint8_t out[32], const gls254_private_key *sk)
{
    gls254_public_key pk;
    gls254_private_key_public(&pk, sk);
    gls254_public_key_encode(out, &pk);
}

/* Its end holds the public key. */
static uint8_t late_byte(const gls254_private_key *sk)
{
    return sk->opaque[sizeof sk->opaque - 16];
}
#endif

static bool start(size_t keys)
{
    int status = GLS254_OK;
    for (size_t i = 0; i < keys; i++) {
#if WITH_SECRETS
        status |= gls254_private_key_decode(&private_keys[i], secrets[i]);
        if (WITH_POOL && i >= KEYS)
            encode_public_half(encodings[i], &private_keys[i]);
        status |= gls254_point_decode(&points[i], encodings[i]);
        status |= gls254_scalar_decode(&scalars[i], secrets[i]);
        status |= WITH_RAW && !raw_from_encoding(raw_points[i], encodings[i]);
#endif
        status |= gls254_public_key_decode(&public_keys[i], encodings[i]);
    }
    return status == GLS254_OK;
}

static bool offers(const job *task)
{
    (void)task;
    return true;
}

bool ours_select(const char *backend, const workload *work, size_t item)
{
    int status = gls254_backend_select(backend);
    if (WITH_EXTRA && work->task->op == VERIFY_PREPARED)
        status |= gls254_public_key_prepare(&prepared_key, &public_keys[key_of(work, item)]);
    return status == GLS254_OK;
}

APART int call_batch(const workload *work, size_t first, uint8_t *out)
{
    const uint8_t (*signatures)[48] = work->signatures, *const *messages = &work->messages[first];
    const size_t key = key_of(work, first), count = work->batch;
    int statuses[BATCH], status;
    switch (work->task->op) {
    case VERIFY:
        return gls254_verify_batch(statuses, &signatures[first], &public_keys[key], messages,
                                   work->lengths, count);
    case VERIFY_PREPARED:
        return gls254_verify_prepared_batch(statuses, &signatures[first], &prepared_key, messages,
                                            work->lengths, count);
#if WITH_SECRETS
    case KEYGEN:
        status = gls254_private_key_decode_batch(&made_keys[slot_of(first)], statuses,
                                                 &secrets[key], count);
        return status | late_byte(&made_keys[slot_of(first + count - 1)]);
    case SIGN:
        status = gls254_sign_batch((void *)out, &private_keys[key], messages, work->lengths, count);
        break;
    case ECDH:
        status =
            gls254_ecdh_batch((void *)out, statuses, &private_keys[key], &encodings[first], count);
        break;
#endif
    default:
        status = -1;
    }
    return status | out[count * work->result_size - 1];
}

APART int call_extra(const workload *work, size_t item, uint8_t *out)
{
    const uint8_t (*signatures)[48] = work->signatures;
    const size_t key = key_of(work, item);
    int status = -1;
    switch (work->task->op) {
    case PREPARE:
        status = gls254_public_key_prepare(&prepared_key, &public_keys[key]);
        return status | prepared_key.opaque[sizeof prepared_key.opaque - 1];
    case VERIFY_PREPARED:
        return gls254_verify_prepared(signatures[item], &prepared_key, work->messages[item],
                                      SHORT_MESSAGE);
#if WITH_SECRETS
    case ECDH_PUBLIC_PEER:
        status = gls254_ecdh_public_peer(out, &private_keys[key], encodings[peer_of(work, item)]);
        break;
#endif
    default:
        break;
    }
    return status | out[31];
}

static int call_main(const workload *work, size_t item, uint8_t *out)
{
    const uint8_t (*signatures)[48] = work->signatures;
    const size_t key = key_of(work, item);
    const size_t length = WITH_LENGTHS ? work->task->length : SHORT_MESSAGE;
    if (work->task->op == VERIFY)
        return gls254_verify(signatures[item], &public_keys[key], work->messages[item], length);
#if WITH_SECRETS
    gls254_point *made = &made_points[slot_of(item)];
    int status = GLS254_OK;
    switch (work->task->op) {
    case KEYGEN:
        status = gls254_private_key_decode(&made_keys[slot_of(item)], secrets[key]);
        return status | late_byte(&made_keys[slot_of(item)]);
    case SIGN:
        status = gls254_sign(out, &private_keys[key], work->messages[item], length);
        return status | out[47];
    case ECDH:
        status = gls254_ecdh(out, &private_keys[key], encodings[peer_of(work, item)]);
        return status | out[31];
    case ENCODE:
        status = gls254_point_encode(out, &points[key]);
        return status | out[31];
    case DECODE:
        status = gls254_point_decode(made, encodings[key]);
        break;
    case MUL:
        gls254_point_mul(made, &points[peer_of(work, item)], &scalars[key]);
        break;
    case MULGEN:
        gls254_point_mul_generator(made, &scalars[key]);
        break;
    default:
        gls254_hash_to_curve(made, work->messages[item], length);
    }
    return status | made->opaque[32];
#else
    (void)out;
    return -1;
#endif
}

#if WITH_RAW || WITH_FIELD
APART int call_raw(const workload *work, size_t item, uint8_t *out)
{
    const size_t key = key_of(work, item), peer = peer_of(work, item);
    if (WITH_FIELD && work->task->op == FIELD)
        field_chain((field_operation)work->task->method, out, secrets[key], secrets[peer]);
    else if (!raw_ecdh((raw_method)work->task->method, out, raw_points[peer], secrets[key]))
        return -1;
    return out[work->result_size - 1];
}
#endif

/* What a build has no rows for is not linked. */
static int call(const workload *work, size_t item, uint8_t *out)
{
    if (WITH_BATCHES && work->task->batch)
        return call_batch(work, item, out);
#if WITH_RAW || WITH_FIELD
    if (work->task->op >= RAW_ECDH)
        return call_raw(work, item, out);
#endif
    if (WITH_EXTRA && work->task->op >= PREPARE)
        return call_extra(work, item, out);
    return WITH_MAIN ? call_main(work, item, out) : -1;
}

/* Each object is wiped, so that the next backend cannot pass on it. */
static bool finish(const workload *work, size_t item, uint8_t *out, bool is_last)
{
    const operation op = work->task->op;
    int status = GLS254_OK;
    if (WITH_EXTRA && op == PREPARE && is_last) { /* there is room for only one */
        const uint8_t (*signatures)[48] = work->signatures;
        status = gls254_verify_prepared(signatures[item], &prepared_key, work->messages[item],
                                        SHORT_MESSAGE);
        gls254_wipe(&prepared_key, sizeof prepared_key);
    }
#if WITH_SECRETS
    const size_t slot = slot_of(item);
    if (op == KEYGEN) {
        encode_public_half(out, &made_keys[slot]);
        gls254_wipe(&made_keys[slot], sizeof made_keys[slot]);
    } else if (makes_point(op)) {
        status = gls254_point_encode(out, &made_points[slot]);
        gls254_wipe(&made_points[slot], sizeof made_points[slot]);
    }
#else
    (void)out;
#endif
    return status == GLS254_OK;
}

const contender ours = {NULL, GLS254, true, start, offers, call, finish};
