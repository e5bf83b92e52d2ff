/* Every row of the benchmark. */
#include "raw/field.h"
#include "raw/raw_ecdh.h"
#include "work.h"

#define JOB(title, answers, ...) \
    {.name = (title), .known = (answers), .length = SHORT_MESSAGE, .op = __VA_ARGS__}
#define BATCH_JOB(title, answers, ...) JOB(title "_batch", answers, __VA_ARGS__, .batch = true)
#define LONG_JOB(title, what, index, bytes) \
    {.name = (title), .known = known_long_signatures[index], .length = (bytes), .op = (what)}
#define LONG_JOBS(suffix, ...) \
    LONG_JOB("sign_" suffix, SIGN, __VA_ARGS__), LONG_JOB("verify_" suffix, VERIFY, __VA_ARGS__)
#define RAW_JOB(title, which) JOB(title, known_raw_products, RAW_ECDH, .method = (which))
#define FIELD_JOB(title, which) \
    JOB(title, &known_field[(size_t)(which) * KEYS], FIELD, .method = (which))

const job jobs[] = {
#if WITH_MAIN && WITH_SECRETS
    JOB("keygen", known_publics, KEYGEN),
    JOB("sign", known_signatures, SIGN),
#endif
#if WITH_MAIN
    JOB("verify", known_signatures, VERIFY),
#endif
#if WITH_EXTRA
    JOB("prepare", known_signatures, PREPARE),
    JOB("verify_prepared", known_signatures, VERIFY_PREPARED),
#endif
#if WITH_MAIN && WITH_SECRETS
    JOB("ecdh", known_shared, ECDH),
#endif
#if WITH_EXTRA && WITH_SECRETS
    JOB("ecdh_public_peer", known_shared, ECDH_PUBLIC_PEER),
#endif
#if WITH_MAIN && WITH_SECRETS
    JOB("decode", known_publics, DECODE),
    JOB("encode", known_publics, ENCODE),
    JOB("mul", known_products, MUL),
    JOB("mulgen", known_publics, MULGEN),
    JOB("hash_to_curve", known_hashed, HASH_TO_CURVE),
#endif
#if WITH_BATCHES
    BATCH_JOB("keygen", known_publics, KEYGEN),
    BATCH_JOB("sign", known_batch_signatures, SIGN, .one_key = true),
    BATCH_JOB("verify", known_signatures, VERIFY),
    BATCH_JOB("verify_prepared", known_batch_signatures, VERIFY_PREPARED, .one_key = true),
    BATCH_JOB("ecdh", known_batch_shared, ECDH, .one_key = true),
#endif
#if WITH_LENGTHS
    LONG_JOBS("0", 0, 0),
    LONG_JOBS("256", 1, 256),
    LONG_JOBS("1k", 2, 1 << 10),
    LONG_JOBS("8k", 3, 1 << 13),
    LONG_JOBS("64k", 4, 1 << 16),
    LONG_JOBS("1m", 5, LONGEST_MESSAGE),
#endif
#if WITH_RAW
    RAW_JOB("raw_1dt_3", RAW_1DT_3),
    RAW_JOB("raw_1dt_4", RAW_1DT_4),
    RAW_JOB("raw_1dt_5", RAW_1DT_5),
    RAW_JOB("raw_2dt_2", RAW_2DT_2),
    RAW_JOB("raw_2dt_3", RAW_2DT_3),
    RAW_JOB("raw_ecdh", RAW_OURS),
#endif
#if WITH_FIELD
    FIELD_JOB("gf127_mul", GF127_MUL),
    FIELD_JOB("gf127_square", GF127_SQUARE),
    FIELD_JOB("gf254_mul", GF254_MUL),
    FIELD_JOB("gf254_square", GF254_SQUARE),
    FIELD_JOB("gf254_invert", GF254_INVERT),
#endif
};

const size_t job_count = LENGTH(jobs);
