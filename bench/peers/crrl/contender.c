/* crrl, the paper's implementation, as a contender. It has no batch, no prepared key and no call
 * for a public peer, so it runs its ordinary calls on the same inputs. Against our own raw ECDH it
 * runs 1DT-4, the paper's best on x86. */
#include "peer.h"
#include "peers/peers.h"
#include "raw/raw_ecdh.h"

static peer_private_key private_keys[POOL], made_keys[MOST_RESULTS];
static peer_public_key public_keys[POOL];
static peer_point points[POOL], made_points[MOST_RESULTS];

static bool start(size_t keys)
{
    bool ready = true;
#ifdef __x86_64__
    ready = peer_has_clmul() || !__builtin_cpu_supports("pclmul");
#endif
    for (size_t i = 0; i < keys; i++)
        ready = ready && peer_keypair(&private_keys[i], (uint8_t[32]){0}, secrets[i]) &&
                peer_public_key_decode(&public_keys[i], encodings[i]) &&
                peer_point_decode(&points[i], encodings[i]);
    return ready;
}

static bool offers(const job *task)
{
    return task->op != PREPARE && task->op != FIELD;
}

static int call(const workload *work, size_t item, uint8_t *out)
{
    const uint8_t (*signatures)[48] = work->signatures, *const *messages = work->messages;
    const job *task = work->task;
    const size_t key = key_of(work, item), peer = peer_of(work, item), length = task->length;
    peer_point *made = &made_points[slot_of(item)];
    switch (task->op) {
    case KEYGEN:
        return outcome(peer_keypair(&made_keys[slot_of(item)], out, secrets[key]), &out[31]);
    case SIGN:
        peer_sign(out, &private_keys[key], NULL, 0, NULL, messages[item], length);
        return out[47];
    case VERIFY:
    case VERIFY_PREPARED:
        return peer_verify(&public_keys[key], signatures[item], NULL, messages[item], length) - 1;
    case ECDH:
    case ECDH_PUBLIC_PEER:
        return outcome(peer_ecdh(out, &private_keys[key], encodings[peer]), &out[31]);
    case DECODE:
        return outcome(peer_point_decode(made, encodings[key]), &made->opaque[32]);
    case ENCODE:
        peer_point_encode(out, &points[key]);
        return out[31];
    case MUL:
        peer_point_mul(made, &points[peer], secrets[key]);
        break;
    case MULGEN:
        peer_point_mulgen(made, secrets[key]);
        break;
    case HASH_TO_CURVE:
        peer_hash_to_curve(made, NULL, messages[item], length);
        break;
    default:
        return outcome(peer_raw_ecdh(task->method == RAW_OURS ? RAW_1DT_4 : task->method, out,
                                     raw_points[peer], secrets[key]),
                       &out[63]);
    }
    return made->opaque[32];
}

static bool finish(const workload *work, size_t item, uint8_t *out, bool is_last)
{
    (void)is_last;
    if (makes_point(work->task->op)) {
        peer_point_encode(out, &made_points[slot_of(item)]);
        made_points[slot_of(item)] = (peer_point){0};
    }
    return true;
}

const contender crrl = {"crrl", GLS254, false, start, offers, call, finish};
