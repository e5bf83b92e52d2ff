/* The known-answer test at boot, on the backend that will sign. The answers are the benchmark's. */
#include "cases.h"
#include "gls254.h"
#include "signer.h"

static bool same(const uint8_t *a, const uint8_t *b, size_t len)
{
    for (size_t i = 0; i < len; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

bool self_test_passes(void)
{
    gls254_private_key sk;
    gls254_public_key pk;
    uint8_t message[32], other[32], public[32], signature[48], shared[32];

    gls254_blake2s(message, &(uint8_t){0}, 1);
    gls254_blake2s(other, &(uint8_t){1}, 1);
    if (gls254_private_key_decode(&sk, known_secrets[0]) != GLS254_OK)
        return false;
    gls254_private_key_public(&pk, &sk);
    gls254_public_key_encode(public, &pk);

    return same(public, known_publics[0], sizeof public) &&
           gls254_sign(signature, &sk, message, 32) == GLS254_OK &&
           same(signature, known_signatures[0], sizeof signature) &&
           gls254_verify(signature, &pk, message, 32) == GLS254_OK &&
           gls254_verify(signature, &pk, other, 32) == GLS254_ERROR_SIGNATURE &&
           gls254_ecdh(shared, &sk, known_publics[1]) == GLS254_OK &&
           same(shared, known_shared[0], sizeof shared);
}
