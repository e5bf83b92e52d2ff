/* crrl's Ed25519, which is the one in the paper's tables, and its X25519, as a contender. */
#include "peer.h"
#include "peers/peers.h"

static peer_ed_private_key private_keys[POOL], made_keys[MOST_RESULTS];
static peer_ed_public_key public_keys[POOL];
static peer_ed_point points[POOL], made_points[MOST_RESULTS];
static uint8_t ed_encodings[POOL][32], x25519_keys[POOL][32];

static bool start(size_t keys)
{
    bool ready = true;
    for (size_t i = 0; i < keys; i++) {
        peer_ed_keypair(&private_keys[i], ed_encodings[i], secrets[i]);
        peer_x25519_base(x25519_keys[i], secrets[i]);
        ready = ready && peer_ed_public_key_decode(&public_keys[i], ed_encodings[i]) &&
                peer_ed_point_decode(&points[i], ed_encodings[i]);
    }
    return ready;
}

static bool offers(const job *task)
{
    return !task->batch && task->op <= MULGEN;
}

static int call(const workload *work, size_t item, uint8_t *out)
{
    const uint8_t (*signatures)[64] = work->signatures, *message = work->messages[item];
    const size_t key = key_of(work, item), peer = peer_of(work, item), length = work->task->length;
    peer_ed_point *made = &made_points[slot_of(item)];
    switch (work->task->op) {
    case KEYGEN:
        peer_ed_keypair(&made_keys[slot_of(item)], out, secrets[key]);
        break;
    case SIGN:
        peer_ed_sign(out, &private_keys[key], message, length);
        break;
    case VERIFY:
        return peer_ed_verify(&public_keys[key], signatures[item], message, length) - 1;
    case ECDH:
        peer_x25519(out, secrets[key], x25519_keys[peer]);
        break;
    case DECODE:
        return outcome(peer_ed_point_decode(made, ed_encodings[key]), made->opaque);
    case ENCODE:
        peer_ed_point_encode(out, &points[key]);
        break;
    case MUL:
        peer_ed_point_mul(made, &points[peer], secrets[key]);
        return made->opaque[0];
    default:
        peer_ed_point_mulgen(made, secrets[key]);
        return made->opaque[0];
    }
    return out[work->result_size - 1];
}

static bool finish(const workload *work, size_t item, uint8_t *out, bool is_last)
{
    (void)is_last;
    if (makes_point(work->task->op)) {
        peer_ed_point_encode(out, &made_points[slot_of(item)]);
        made_points[slot_of(item)] = (peer_ed_point){0};
    }
    return true;
}

const contender crrl_25519 = {"crrl-25519", CURVE25519, false, start, offers, call, finish};
