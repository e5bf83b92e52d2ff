/* Ed25519 and X25519 as contenders, from libsodium and from aws-lc. Their keys have one form. */
#include "peers/peers.h"

static uint8_t private_keys[POOL][64], made_keys[MOST_RESULTS][64];
static uint8_t public_keys[POOL][32], x25519_keys[POOL][32];

static bool offers(const job *task)
{
    return !task->batch && task->op <= ECDH;
}

#ifdef WITH_LIBSODIUM

/* These give 0 for success, and otherwise -1. */
int sodium_init(void);
int crypto_sign_seed_keypair(uint8_t pk[32], uint8_t sk[64], const uint8_t seed[32]);
int crypto_sign_detached(uint8_t sig[64], unsigned long long *sig_len, const uint8_t *msg,
                         unsigned long long len, const uint8_t sk[64]);
int crypto_sign_verify_detached(const uint8_t sig[64], const uint8_t *msg, unsigned long long len,
                                const uint8_t pk[32]);
int crypto_scalarmult_base(uint8_t out[32], const uint8_t secret[32]);
int crypto_scalarmult(uint8_t out[32], const uint8_t secret[32], const uint8_t peer[32]);

static bool start_libsodium(size_t keys)
{
    bool ready = sodium_init() == 0; /* which chooses its code for the processor */
    for (size_t i = 0; i < keys; i++)
        ready = ready &&
                crypto_sign_seed_keypair(public_keys[i], private_keys[i], secrets[i]) == 0 &&
                crypto_scalarmult_base(x25519_keys[i], secrets[i]) == 0;
    return ready;
}

static int call_libsodium(const workload *work, size_t item, uint8_t *out)
{
    const uint8_t (*signatures)[64] = work->signatures, *message = work->messages[item];
    const size_t key = key_of(work, item), length = work->task->length;
    int status;
    switch (work->task->op) {
    case KEYGEN:
        status = crypto_sign_seed_keypair(out, made_keys[slot_of(item)], secrets[key]);
        break;
    case SIGN:
        status = crypto_sign_detached(out, NULL, message, length, private_keys[key]);
        break;
    case VERIFY:
        return crypto_sign_verify_detached(signatures[item], message, length, public_keys[key]);
    default:
        status = crypto_scalarmult(out, secrets[key], x25519_keys[peer_of(work, item)]);
    }
    return outcome(status == 0, &out[work->result_size - 1]);
}

const contender libsodium = {"libsodium", CURVE25519,     false, start_libsodium,
                             offers,      call_libsodium, NULL};
#endif

#ifdef WITH_AWS_LC

/* aws-lc/src/lib.rs has these, which give 1 for success. */
void aws_lc_start(void);
void aws_lc_keypair(uint8_t pk[32], uint8_t sk[64], const uint8_t seed[32]);
int aws_lc_sign(uint8_t sig[64], const uint8_t *msg, size_t len, const uint8_t sk[64]);
int aws_lc_verify(const uint8_t sig[64], const uint8_t *msg, size_t len, const uint8_t pk[32]);
int aws_lc_x25519(uint8_t out[32], const uint8_t secret[32], const uint8_t peer[32]);

static bool start_aws_lc(size_t keys)
{
    static const uint8_t base_point[32] = {9};
    bool ready = true;
    aws_lc_start();
    for (size_t i = 0; i < keys; i++) {
        aws_lc_keypair(public_keys[i], private_keys[i], secrets[i]);
        ready = ready && aws_lc_x25519(x25519_keys[i], secrets[i], base_point) == 1;
    }
    return ready;
}

static int call_aws_lc(const workload *work, size_t item, uint8_t *out)
{
    const uint8_t (*signatures)[64] = work->signatures, *message = work->messages[item];
    const size_t key = key_of(work, item), length = work->task->length;
    int status = 1;
    switch (work->task->op) {
    case KEYGEN:
        aws_lc_keypair(out, made_keys[slot_of(item)], secrets[key]);
        break;
    case SIGN:
        status = aws_lc_sign(out, message, length, private_keys[key]);
        break;
    case VERIFY:
        return aws_lc_verify(signatures[item], message, length, public_keys[key]) - 1;
    default:
        status = aws_lc_x25519(out, secrets[key], x25519_keys[peer_of(work, item)]);
    }
    return outcome(status == 1, &out[work->result_size - 1]);
}

const contender aws_lc = {"aws-lc", CURVE25519, false, start_aws_lc, offers, call_aws_lc, NULL};
#endif
