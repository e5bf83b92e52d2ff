/* The wide unit's instructions, which docs/wide.md describes. Element numbers and other fields are
 * constants. On any processor but the softcore, twin.c executes them. */
#ifndef GLS254_WIDE_INSTRUCTIONS_H
#define GLS254_WIDE_INSTRUCTIONS_H

#include "primitives/platform.h"

/* The opcode with bits 14:13, or for the integer forms with funct3. */
enum {
    OP_SUM = 0x000B,
    OP_PRODUCT = 0x200B,
    OP_SQUARES = 0x400B,
    OP_ADD_IF = 0x600B,
    OP_SELECT = 0x002B,
    OP_GENERATOR = 0x202B,
    OP_PUT = 0x402B,
    OP_ERASE = 0x602B,
    OP_GET = 0x005B,
    OP_FACTOR = 0x105B,
    OP_MULTIPLY_ADD = 0x205B,
    OP_HASH_PUT = 0x305B,
    OP_HASH_ROUNDS = 0x405B,
    OP_HASH_GET = 0x505B,
    OP_HASH_ERASE = 0x605B
};

enum { SAME, TIMES_U, TIMES_U2, CONJUGATE, TIMES_BETA, TIMES_B, HIGH };
enum { PLAIN, SQUARED, ROOT };
enum { WIDE_ELEMENTS = 64, FIRST_SELECTED = 32, GENERATOR_POINTS = 512 };

#if defined(__riscv) && __riscv_xlen == 32

/* An instruction word is an R-type one, with a register in place of some of its fields. */
#define FIELDS(word)                                                            \
    [op] "i"((word) & 127), [f3] "i"((word) >> 12 & 7), [f7] "i"((word) >> 25), \
        [d] "i"((word) >> 7 & 31), [s1] "i"((word) >> 15 & 31), [s2] "i"((word) >> 20 & 31)
#define INSN ".insn r %[op], %[f3], %[f7], "
#define SOURCE(name, value) [name] "rJ"((uint32_t)(value))

#define ISSUE(word) __asm__ volatile(INSN "x%[d], x%[s1], x%[s2]" : : FIELDS(word))
#define ISSUE_WITH(word, first) \
    __asm__ volatile(INSN "x%[d], %z[rs1], x%[s2]" : : FIELDS(word), SOURCE(rs1, first))
#define ISSUE_WITH_TWO(word, first, second)         \
    __asm__ volatile(INSN "x%[d], %z[rs1], %z[rs2]" \
                     :                              \
                     : FIELDS(word), SOURCE(rs1, first), SOURCE(rs2, second))
#define ISSUE_FOR(result, word, first, second)      \
    __asm__ volatile(INSN "%[rd], %z[rs1], %z[rs2]" \
                     : [rd] "=r"(result)            \
                     : FIELDS(word), SOURCE(rs1, first), SOURCE(rs2, second))

#else

/* Register fields are ignored. An instruction that the unit would refuse stops the program. */
uint32_t gls254_wide_execute(uint32_t instruction, uint32_t rs1, uint32_t rs2);

#define ISSUE(word) ISSUE_WITH(word, 0)
#define ISSUE_WITH(word, first) ISSUE_WITH_TWO(word, first, 0)
#define ISSUE_WITH_TWO(word, first, second) ((void)gls254_wide_execute(word, first, second))
#define ISSUE_FOR(result, word, first, second) ((result) = gls254_wide_execute(word, first, second))

#endif

#define ON_ELEMENTS(op, d, a, b) ((op) | (d) << 7 | (a) << 20 | (uint32_t)(b) << 26)
#define INDEXED(op, index) ((op) | (index) << 25)

#define WIDE_SUM(d, a, map, b, finish) \
    ISSUE(ON_ELEMENTS(OP_SUM | (map) << 15 | (finish) << 18, d, a, b))
#define WIDE_MOVE(d, a) WIDE_SUM(d, a, SAME, 0, PLAIN)
#define WIDE_PRODUCT(d, a, b) ISSUE(ON_ELEMENTS(OP_PRODUCT, d, a, b))
#define WIDE_SQUARES(d, a, count) ISSUE(ON_ELEMENTS(OP_SQUARES, d, a, (count) - 1))
#define WIDE_ADD_IF(d, a, b, condition) ISSUE_WITH(ON_ELEMENTS(OP_ADD_IF, d, a, b), condition)
#define WIDE_SELECT(d, index, part) ISSUE_WITH(ON_ELEMENTS(OP_SELECT, d, part, 0), index)
#define WIDE_GENERATOR(d, index, part) ISSUE_WITH(ON_ELEMENTS(OP_GENERATOR, d, part, 0), index)
#define WIDE_PUT(d, b, low, high) ISSUE_WITH_TWO(ON_ELEMENTS(OP_PUT, d, 0, b), low, high)
#define WIDE_ERASE(last) ISSUE(ON_ELEMENTS(OP_ERASE, 0, 0, last))
#define WIDE_GET(result, index) ISSUE_FOR(result, INDEXED(OP_GET, index), 0, 0)
#define WIDE_FACTOR(factor, carry) ISSUE_WITH_TWO(OP_FACTOR, factor, carry)
#define WIDE_MULTIPLY_ADD(result, a, b) ISSUE_FOR(result, OP_MULTIPLY_ADD, a, b)
#define WIDE_HASH_PUT(index, value) ISSUE_WITH(INDEXED(OP_HASH_PUT, index), value)
#define WIDE_HASH_ROUNDS() ISSUE(OP_HASH_ROUNDS)
#define WIDE_HASH_GET(result, index) ISSUE_FOR(result, INDEXED(OP_HASH_GET, index), 0, 0)
#define WIDE_HASH_ERASE() ISSUE(OP_HASH_ERASE)

#define EACH_OF_EIGHT(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7)

/* The unit has one state, which nothing saves. So the library holds interrupts back from the time
 * that it puts something there until it has erased it, and handlers and threads may call it too. */
INLINE uint32_t wide_claim(void)
{
    uint32_t status = 0;
#if defined(__riscv) && __riscv_xlen == 32
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrrci %0, mstatus, 8\n.option pop"
                     : "=r"(status));
#endif
    return status;
}

INLINE void wide_release(uint32_t status)
{
#if defined(__riscv) && __riscv_xlen == 32
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrs mstatus, %0\n.option pop"
                     :
                     : "r"(status & 8));
#endif
    (void)status;
}

#endif
