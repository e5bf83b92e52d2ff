/* Verification. Everything here is public, so it branches freely and wipes nothing. */
#include "protocol/message.h"
#include "protocol/objects.h"

static int verify(const uint8_t sig[48], const public_key *key, const message *msg)
{
    scalar s;
    if (!is_valid(key->valid))
        return GLS254_ERROR_PUBLIC_KEY;
    if (!gls254_mod_decode(&s, sig + 16))
        return GLS254_ERROR_SIGNATURE;

    const backend *curve = gls254_backend();
    element point;
    uint8_t commitment[32], digest[32];
    curve->verification_sum_var(&point, &key->point, &s, sig);
    curve->encode(commitment, NULL, &point);
    gls254_message_challenge(digest, commitment, key->encoded, msg);
    return status(bytes_equal(digest, sig, 16), GLS254_ERROR_SIGNATURE);
}

static int verify_digest(const uint8_t sig[48], const public_key *key, const message *msg)
{
    return is_hash_name(msg->hash_name) ? verify(sig, key, msg) : GLS254_ERROR_HASH_NAME;
}

int gls254_verify(const uint8_t sig[48], const gls254_public_key *pk, const uint8_t *msg,
                  size_t len)
{
    return verify(sig, (const public_key *)pk, &(message){NULL, msg, len});
}

int gls254_verify_prehashed(const uint8_t sig[48], const gls254_public_key *pk,
                            const char *hash_name, const uint8_t *digest, size_t len)
{
    return verify_digest(sig, (const public_key *)pk, &(message){hash_name, digest, len});
}

int gls254_verify_prepared(const uint8_t sig[48], const gls254_prepared_key *pk, const uint8_t *msg,
                           size_t len)
{
    return verify(sig, (const public_key *)pk, &(message){NULL, msg, len});
}

int gls254_verify_prepared_prehashed(const uint8_t sig[48], const gls254_prepared_key *pk,
                                     const char *hash_name, const uint8_t *digest, size_t len)
{
    return verify_digest(sig, (const public_key *)pk, &(message){hash_name, digest, len});
}
