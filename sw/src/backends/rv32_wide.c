/* The softcore with the wide unit, or any other machine with its software twin.
 *
 * Elements stay in the unit while it computes, so this backend does not build the shared layers as
 * the others do. It runs the programs that sw/kernels/wide has recorded from them. */
#define BACKEND rv32_wide
#define DEAR_PRODUCTS 0

#include "wide/transfer.h"

#include "backends/stored_point.h"
#include "multiply/prepare.h"
#include "point/map.h"
#include "primitives/wipe.h"
#include "wide/multiply.h"

DECLARE_BACKEND(rv32_wide)

#if defined(__riscv) && __riscv_xlen == 32 && defined(__OPTIMIZE__)
enum { SIGNING_STACK = 8 * STACK_UNIT, PRODUCT_STACK = 9 * STACK_UNIT };
#else /* the twin has frames too */
enum { SIGNING_STACK = STACK_STRATEGY, PRODUCT_STACK = STACK_STRATEGY };
#endif

const backend OWN(backend) = {"wide",        "recorded",    0,
                              SIGNING_STACK, PRODUCT_STACK, STACK_STRATEGY + PRODUCT_STACK};

#define FORMULAS(...) WITH_ELEMENTS(LAST_OF_FORMULAS, __VA_ARGS__)
#define WITH_TABLE(...) WITH_ELEMENTS(WIDE_ELEMENTS - 1, __VA_ARGS__)

mask OWN(decode)(element *out, const uint8_t in[32])
{
    mask valid;
    FORMULAS(valid = program_decode(out, in));
    return valid;
}

NOINLINE void encode_normal(uint8_t out[32], element *normal, const element *p)
{
    FORMULAS(program_encode_normal(out, normal, p));
}

void OWN(encode)(uint8_t out[32], element *normal, const element *p)
{
    if (normal != NULL)
        encode_normal(out, normal, p);
    else
        FORMULAS(program_load(p); program_encode(out));
}

void OWN(commitment_var)(uint8_t out[32], const element *key, const uint8_t encoding[32],
                         const scalar *s, const uint8_t c[16])
{
    sign_strings signs;
    element multiple;
    const bool one_more = challenge_signs_var(&signs, c);
    FORMULAS(total_of_generator(s); if (one_more) program_add(key); program_store(&multiple));
    WITH_TABLE(total_of_key(key, encoding, &signs, CHALLENGE_DIGITS); program_add(&multiple);
               program_encode(out));
}

/* Key objects serve every backend, so this fills the table. Reading it would save the unit little,
 * as an entry takes as long to bring in as to add. */
void OWN(prepare_var)(table_point table[PREPARED_ENTRIES], const element *key)
{
#if EXTRA_STRATEGIES
    point q;
    load_point(&q, key);
    prepare_var(table, &q);
#else
    (void)key;
    fill_bytes(table, 0, PREPARED_ENTRIES * sizeof *table);
#endif
}

void OWN(prepared_commitment_var)(uint8_t out[32], const element *key, const uint8_t encoding[32],
                                  const table_point table[PREPARED_ENTRIES], const scalar *s,
                                  const uint8_t c[16])
{
    (void)table;
    OWN(commitment_var)(out, key, encoding, s, c);
}

/* An inversion costs the unit less than moving the items of a batch would, so they share none. */
void OWN(commitment_batch_var)(uint8_t out[][32], const claim claims[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        OWN(commitment_var)(out[i], claims[i].key, claims[i].encoding, &claims[i].s, claims[i].c);
}

void OWN(prepared_commitment_batch_var)(uint8_t out[][32], const claim claims[],
                                        const table_point table[PREPARED_ENTRIES], size_t count)
{
    (void)table;
    OWN(commitment_batch_var)(out, claims, count);
}

#ifndef GLS254_VERIFY_ONLY

void OWN(map)(element *out, const uint8_t in[32])
{
    gf m1;
    const mask odd = map_input(&m1, in);
    FORMULAS(program_map(&m1, odd); program_store(out));
}

void OWN(add)(element *out, const element *p, const element *q)
{
    FORMULAS(program_load(p); program_add(q); program_store(out));
}

void OWN(negate)(element *out, const element *p)
{
    FORMULAS(program_load(p); program_negate(); program_store(out));
}

void OWN(zeta)(element *out, const element *p)
{
    FORMULAS(program_load(p); program_zeta(); program_store(out));
}

/* In pieces, so that interrupts do not wait for all of a long run. */
void OWN(double_times)(element *out, const element *p, unsigned count)
{
    do {
        const unsigned piece = count < 128 ? count : 128;
        FORMULAS(program_load(p); for (unsigned i = 0; i < piece; i++) program_double();
                 if (piece > 0) program_toggle(); program_store(out));
        count -= piece;
        p = out;
    } while (count > 0);
}

mask OWN(equal)(const element *p, const element *q)
{
    mask equal;
    FORMULAS(program_load(p); equal = program_equal(q));
    return equal;
}

void OWN(mul_generator)(element *out, const scalar *k)
{
    FORMULAS(total_of_generator(k); program_store(out));
}

void OWN(mul_public)(element *out, const element *key, const uint8_t encoding[32], const scalar *k)
{
    sign_strings signs;
    const mask neutral = gf_is_zero((const gf *)key->coordinates[0]);
    gls254_recode_signs(&signs, k, TEETH * SCALAR_DIGITS);
    WITH_TABLE(total_of_key(key, encoding, &signs, SCALAR_DIGITS); program_neutral_if(neutral);
               program_store(out));
}

/* The normal form of the neutral point has X = 0 too. */
void OWN(mul)(element *out, const element *p, const uint8_t encoding[32], const scalar *k)
{
    uint8_t own[32];
    if (encoding == NULL) {
        encode_normal(own, out, p);
        encoding = own;
        p = out;
    }
    OWN(mul_public)(out, p, encoding, k);
}

void OWN(mul_generator_batch)(uint8_t out[][32], element normal[], const scalar k[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        element product;
        OWN(mul_generator)(&product, &k[i]);
        OWN(encode)(out[i], normal != NULL ? &normal[i] : NULL, &product);
    }
}

void OWN(mul_batch)(uint8_t out[][32], mask valid[], const uint8_t in[][32], const scalar *k,
                    size_t count)
{
    for (size_t i = 0; i < count; i++) {
        element p;
        valid[i] = OWN(decode)(&p, in[i]);
        OWN(mul_public)(&p, &p, in[i], k);
        OWN(encode)(out[i], NULL, &p);
    }
}

void OWN(field)(uint8_t out[4][32], const uint8_t a[32], const uint8_t b[32])
{
    gf operands[2];
    copy_bytes(&operands[0], a, sizeof *operands);
    copy_bytes(&operands[1], b, sizeof *operands);
    FORMULAS(program_field(out, operands));
}

#endif
