/* Batches: a check that no output overlaps anything, then one single call for each item. */
#include "protocol/objects.h"

typedef struct {
    uintptr_t start;
    size_t size;
} span;

#define SPAN(array, count) ((span){(uintptr_t)(array), (count) * sizeof *(array)})

static bool overlap(span a, span b)
{
    return a.size > 0 && b.size > 0 && (a.start - b.start < b.size || b.start - a.start < a.size);
}

static bool overlaps_messages(span out, const uint8_t *const msgs[], const size_t lens[],
                              size_t count)
{
    bool found = overlap(out, SPAN(msgs, count)) || overlap(out, SPAN(lens, count));
    for (size_t i = 0; !found && i < count; i++)
        found = overlap(out, SPAN(msgs[i], lens[i]));
    return found;
}

/* Whether one of two outputs overlaps the other or the input. */
INLINE bool any_overlap(span first, span second, span in)
{
    return overlap(first, second) || overlap(first, in) || overlap(second, in);
}

int gls254_verify_batch(int results[], const uint8_t sigs[][48], const gls254_public_key pks[],
                        const uint8_t *const msgs[], const size_t lens[], size_t count)
{
    span out = SPAN(results, count);
    if (overlap(out, SPAN(sigs, count)) || overlap(out, SPAN(pks, count)) ||
        overlaps_messages(out, msgs, lens, count))
        return GLS254_ERROR_OVERLAP;
    int result = GLS254_OK;
    for (size_t i = 0; i < count; i++) {
        results[i] = gls254_verify(sigs[i], &pks[i], msgs[i], lens[i]);
        result = first_error(result, results[i]);
    }
    return result;
}

int gls254_verify_prepared_batch(int results[], const uint8_t sigs[][48],
                                 const gls254_prepared_key *pk, const uint8_t *const msgs[],
                                 const size_t lens[], size_t count)
{
    span out = SPAN(results, count);
    if (overlap(out, SPAN(sigs, count)) || overlap(out, SPAN(pk, 1)) ||
        overlaps_messages(out, msgs, lens, count))
        return GLS254_ERROR_OVERLAP;
    int result = GLS254_OK;
    for (size_t i = 0; i < count; i++) {
        results[i] = gls254_verify_prepared(sigs[i], pk, msgs[i], lens[i]);
        result = first_error(result, results[i]);
    }
    return result;
}

#ifndef GLS254_VERIFY_ONLY

static int make_keys(int (*make)(gls254_private_key *, const uint8_t *), gls254_private_key sks[],
                     int results[], const uint8_t ins[][32], size_t count)
{
    if (any_overlap(SPAN(sks, count), SPAN(results, count), SPAN(ins, count)))
        return GLS254_ERROR_OVERLAP;
    int result = GLS254_OK;
    for (size_t i = 0; i < count; i++) {
        results[i] = make(&sks[i], ins[i]);
        result = first_error(result, results[i]);
    }
    return result;
}

int gls254_private_key_generate_batch(gls254_private_key sks[], int results[],
                                      const uint8_t randoms[][32], size_t count)
{
    return make_keys(gls254_private_key_generate, sks, results, randoms, count);
}

int gls254_private_key_decode_batch(gls254_private_key sks[], int results[],
                                    const uint8_t ins[][32], size_t count)
{
    return make_keys(gls254_private_key_decode, sks, results, ins, count);
}

int gls254_sign_batch(uint8_t sigs[][48], const gls254_private_key *sk, const uint8_t *const msgs[],
                      const size_t lens[], size_t count)
{
    span out = SPAN(sigs, count);
    if (overlap(out, SPAN(sk, 1)) || overlaps_messages(out, msgs, lens, count))
        return GLS254_ERROR_OVERLAP;
    int result = GLS254_OK;
    for (size_t i = 0; i < count; i++)
        result = first_error(result, gls254_sign(sigs[i], sk, msgs[i], lens[i]));
    return result;
}

int gls254_ecdh_batch(uint8_t keys[][32], int results[], const gls254_private_key *sk,
                      const uint8_t peers[][32], size_t count)
{
    if (any_overlap(SPAN(keys, count), SPAN(results, count), SPAN(peers, count)) ||
        any_overlap(SPAN(keys, count), SPAN(results, count), SPAN(sk, 1)))
        return GLS254_ERROR_OVERLAP;
    int result = GLS254_OK;
    for (size_t i = 0; i < count; i++) {
        results[i] = gls254_ecdh(keys[i], sk, peers[i]);
        result = first_error(result, results[i]);
    }
    return result;
}

#endif
