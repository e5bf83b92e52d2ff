/* The library's calls, with interrupts on and no clock, so that Spike can follow. Without
 * EVERY_CALL it only makes a key. */
#include "gls254.h"

void unchecked_start(void);

int main(void)
{
    static const uint8_t secret[32] = {0x9E, 0x37, 0x79, 0xB9, [15] = 0x7F, 0x4A, [30] = 0x7C};
    static gls254_private_key sk;
    unchecked_start();
    int status = gls254_private_key_decode(&sk, secret);
#ifdef EVERY_CALL
    static gls254_public_key pk;
    static gls254_prepared_key prepared;
    static gls254_point point;
    uint8_t signature[48], peer[32], key[32];
    gls254_private_key_public(&pk, &sk);
    gls254_public_key_encode(peer, &pk);
    status |= gls254_sign(signature, &sk, peer, sizeof peer);
    status |= gls254_verify(signature, &pk, peer, sizeof peer);
    status |= gls254_public_key_prepare(&prepared, &pk);
    status |= gls254_verify_prepared(signature, &prepared, peer, sizeof peer);
    status |= gls254_ecdh(key, &sk, peer);
    status |= gls254_ecdh_public_peer(key, &sk, peer);
    gls254_hash_to_curve(&point, key, sizeof key);
    status |= gls254_point_encode(key, &point);
#endif
    return status != GLS254_OK;
}
