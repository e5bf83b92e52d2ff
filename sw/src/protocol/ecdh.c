#include "protocol/chunks.h"
#include "protocol/public_key.h"

/* Whether a comes before b, byte 0 being the most significant. */
static mask precedes(const uint8_t a[32], const uint8_t b[32])
{
#ifdef __x86_64__
    uint64_t borrow = 0;
    for (int i = 28; i >= 0; i -= 4) {
        uint32_t x, y;
        copy_bytes(&x, a + i, sizeof x);
        copy_bytes(&y, b + i, sizeof y);
        borrow = ((uint64_t)__builtin_bswap32(x) - __builtin_bswap32(y) - borrow) >> 63;
    }
#else
    uint32_t borrow = 0;
    for (int i = 31; i >= 0; i--)
        borrow = ((uint32_t)a[i] - b[i] - borrow) >> 31;
#endif
    return mask_from_bit((uint32_t)borrow);
}

/* Passed as a function, so that a program links only the strategy that it calls. */
typedef void multiplication(element *point, const uint8_t encoding[32], mask valid,
                            const scalar *k);

static void multiply_hidden(element *point, const uint8_t encoding[32], mask valid, const scalar *k)
{
    (void)valid;
    gls254_curve_mul(point, point, encoding, k);
}

static void multiply_public(element *point, const uint8_t encoding[32], mask valid, const scalar *k)
{
    if (valid)
        gls254_curve_mul_public(point, point, encoding, k);
}

/* The hash of both public keys in order, then 'S' and the shared point, or 'F' and the private key.
 * For that it overwrites the shared point. */
INLINE hash_ending start_key(hash_state *state, const private_key *key, const uint8_t peer[32],
                             mask peer_valid, uint8_t shared[32])
{
    const uint8_t *own = WORD_ALIGNED(key->public.encoded);
    uint8_t *block = hash_open(state);
    mask own_first = precedes(own, peer);
    select_bytes(block, own_first, own, peer, 32);
    select_bytes(block + 32, own_first, peer, own, 32);
    select_bytes(shared, peer_valid, shared, WORD_ALIGNED(&key->secret[0]), 32);
    return (hash_ending){(uint8_t)select_int(peer_valid, 'S', 'F'), shared, 32};
}

INLINE int release_key(uint8_t out[32], const private_key *key, mask peer_valid,
                       const uint8_t digest[32])
{
    mask valid = is_valid(key->public.valid);
    select_or_fill(out, valid, digest, 0, 32);
    return select_int(valid, status(peer_valid, GLS254_ERROR_PUBLIC_KEY), GLS254_ERROR_PRIVATE_KEY);
}

NOINLINE int derive_key(uint8_t out[32], const private_key *key, const uint8_t peer[32],
                        mask peer_valid, const element *point)
{
    hash_state state;
    _Alignas(4) uint8_t shared[32];
    peer = WORD_ALIGNED(peer);
    gls254_curve_encode(shared, NULL, point);
    const hash_ending ending = start_key(&state, key, peer, peer_valid, shared);
    gls254_hash_finish(shared, &state, &ending, WIPED_BY_HASH(gls254_backend()->multiply_stack));
    return release_key(out, key, peer_valid, shared);
}

#if BATCH_ITEMS > 1
__attribute__((noinline)) void gls254_ecdh_chunk(uint8_t out[][32], int results[],
                                                 const private_key *key, const uint8_t peers[][32],
                                                 size_t count)
{
    uint8_t shared[BATCH_ITEMS][32];
    mask valid[BATCH_ITEMS];
    gls254_curve_mul_batch(shared, valid, peers, &key->secret[0], count);

    hash_job jobs[BATCH_ITEMS];
    for (size_t i = 0; i < count; i++) {
        valid[i] &= ~is_neutral_encoding(peers[i]);
        jobs[i].ending = start_key(&jobs[i].state, key, peers[i], valid[i], shared[i]);
        jobs[i].digest = out[i];
    }
    gls254_hash_finish_batch(jobs, count);
    for (size_t i = 0; i < count; i++)
        results[i] = release_key(out[i], key, valid[i], out[i]);
}
#endif

NOINLINE int exchange(uint8_t out[32], const private_key *key, const uint8_t peer_bytes[32],
                      multiplication *multiply)
{
    element point;
    _Alignas(4) uint8_t peer[32];
    copy_bytes(peer, peer_bytes, sizeof peer);
    mask peer_valid = gls254_decode_public_point(&point, peer);
    multiply(&point, peer, peer_valid, &key->secret[0]);
    return derive_key(out, key, peer, peer_valid, &point);
}

static int ecdh(uint8_t key[32], const gls254_private_key *sk, const uint8_t peer[32],
                multiplication *multiply)
{
    int result;
    WIPE_AFTER(LEFT_BY_HASH(gls254_backend()->multiply_stack),
               result = exchange(key, (const private_key *)sk, peer, multiply));
    return result;
}

int gls254_ecdh(uint8_t key[32], const gls254_private_key *sk, const uint8_t peer[32])
{
    return ecdh(key, sk, peer, multiply_hidden);
}

int gls254_ecdh_public_peer(uint8_t key[32], const gls254_private_key *sk, const uint8_t peer[32])
{
    return ecdh(key, sk, peer, multiply_public);
}
