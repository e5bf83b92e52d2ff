/* The wide unit in software, an instruction at a time, so that its backend can be run and debugged
 * on any machine. Each thread has a unit of its own. It is in constant time too, which lets taint
 * tracking follow a secret through the backend. */
#define WORD_BITS 32
#define DEAR_PRODUCTS 0
#include "primitives/field/spacing.h"

#include "primitives/blake2s_rounds.h"
#include "primitives/field/solve.h"
#include "wide/instructions.h"

static const table_point rom[GENERATOR_POINTS] = {
#include "wide/generator_rom.inc"
};

static _Thread_local struct {
    gf elements[WIDE_ELEMENTS], last;
    uint32_t factor, carry, hash[32];
} unit;

static void require(bool legal)
{
    if (!legal)
        __builtin_trap();
}

/* One coordinate of one of 2^bits points. */
static void select_from(gf *r, const gf points[], unsigned bits, uint32_t index, unsigned part)
{
    require(index >> bits == 0 && part < 2);
    *r = (gf){0};
    for (uint32_t i = 0; i < 1U << bits; i++)
        gf_add_if(r, &points[2 * i + part], chunk_equal(i, index));
}

static void sum(gf *r, const gf *a, unsigned map, const gf *b, unsigned finish)
{
    require(map <= HIGH && finish <= ROOT);
    *r = *b;
    if (map == TIMES_U)
        gf_mul_u(r, b);
    else if (map == TIMES_U2)
        gf_mul_u2(r, b);
    else if (map == CONJUGATE)
        gf_conjugate(r, b);
    else if (map == TIMES_BETA)
        gf_mul_beta(r, b);
    else if (map == TIMES_B)
        gf_mul_b(r, b);
    else if (map == HIGH)
        *r = (gf){.c0 = b->c1};
    gf_add(r, r, a);
    if (finish == SQUARED) {
        gf_square(r, r);
    } else if (finish == ROOT) {
        gf127_sqrt(&r->c0, &r->c0);
        r->c1 = (gf127){0};
    }
}

static void on_elements(uint32_t instruction, uint32_t rs1, uint32_t rs2)
{
    const unsigned d = instruction >> 7 & 63, a = instruction >> 20 & 63, b = instruction >> 26;
    const gf first = unit.elements[a], second = unit.elements[b];
    gf r = first;
    switch (instruction & 0x607F) {
    case OP_SUM:
        sum(&r, &first, instruction >> 15 & 7, &second, instruction >> 18 & 3);
        break;
    case OP_PRODUCT:
        gf_mul(&r, &first, &second);
        break;
    case OP_SQUARES:
        for (unsigned i = 0; i <= b; i++)
            gf_square(&r, &r);
        break;
    case OP_ADD_IF:
        gf_add_if(&r, &second, mask_from_bit(rs1));
        break;
    case OP_SELECT:
        select_from(&r, unit.elements + FIRST_SELECTED, 4, rs1, a);
        break;
    case OP_GENERATOR:
        select_from(&r, (const gf *)rom, 9, rs1, a);
        break;
    case OP_PUT:
        r = (gf){{{second.c0.w[2], second.c0.w[3], second.c1.w[0], second.c1.w[1]}},
                 {{second.c1.w[2], second.c1.w[3], rs1, rs2}}};
        break;
    default:
        require((instruction & 0x607F) == OP_ERASE && b >= 15);
        fill_bytes(unit.elements, 0, (b + 1) * sizeof(gf));
        unit.last = (gf){0};
        return;
    }
    require(d != 0);
    unit.elements[d] = unit.last = r;
}

uint32_t gls254_wide_execute(uint32_t instruction, uint32_t rs1, uint32_t rs2)
{
    const unsigned index = instruction >> 25;
    const uint64_t column = (uint64_t)unit.factor * rs1 + rs2 + unit.carry;
    switch (instruction & 0x707F) {
    case OP_GET:
        require(index < 8);
        return (index < 4 ? unit.last.c0 : unit.last.c1).w[index % 4];
    case OP_FACTOR:
        unit.factor = rs1;
        unit.carry = rs2;
        break;
    case OP_MULTIPLY_ADD:
        unit.carry = (uint32_t)(column >> 32);
        return (uint32_t)column;
    case OP_HASH_PUT:
        require(index < 32);
        unit.hash[index] = rs1;
        break;
    case OP_HASH_ROUNDS:
        hash_rounds(unit.hash, unit.hash + 16);
        break;
    case OP_HASH_GET:
        require(index < 8);
        return unit.hash[index] ^ unit.hash[8 + index];
    case OP_HASH_ERASE:
        fill_bytes(unit.hash, 0, sizeof unit.hash);
        break;
    default:
        on_elements(instruction, rs1, rs2);
    }
    return 0;
}
