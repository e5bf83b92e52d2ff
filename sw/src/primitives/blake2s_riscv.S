/* The compression function of BLAKE2s for RISC-V without a rotation.
 *
 * The matrix and eight words of the block fill the registers. Each half of a round loads its words
 * and calls a shared routine, which is within a twentieth of unrolled code at a fifth of the size. */
#include "primitives/blake2s_constants.h"

#if __riscv_xlen == 64
#define ON_32_BITS(operation) operation##w
#define SAVE sd
#define RESTORE ld
#else
#define ON_32_BITS(operation) operation
#define SAVE sw
#define RESTORE lw
#endif

#define STATE a0
#define ROW_A a6, a7, t0, t1
#define ROW_B t2, t3, t4, t5
#define ROW_C s3, s4, s5, s6
#define ROW_D s7, s8, s9, s10
#define WORDS a1, a2, a3, a4, a5, s0, s1, t6
#define SAVED ra, s0, s1, s3, s4, s5, s6, s7, s8, s9, s10
#define FRAME (12 * __riscv_xlen / 8)

/* x = (x ^ y) rotated right. Neighbours never write the same register, which stalls the CVA6. */
.macro xor_rotate x, y, count, scratch
    xor \scratch, \x, \y
    ON_32_BITS(srli) \x, \scratch, \count
    ON_32_BITS(slli) \scratch, \scratch, 32 - \count
    or \x, \x, \scratch
.endm

.macro half_mix a, b, c, d, word, first, second
    ON_32_BITS(add) \word, \word, \b
    ON_32_BITS(add) \a, \a, \word
    xor_rotate \d, \a, \first, \word
    ON_32_BITS(add) \c, \c, \d
    xor_rotate \b, \c, \second, \word
.endm

.macro mix a, b, c, d, x, y
    half_mix \a, \b, \c, \d, \x, 16, 12
    half_mix \a, \b, \c, \d, \y, 8, 7
.endm

.macro half_rounds a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3, x0, y0, x1, y1, x2, y2, x3, y3
    .balign 4
.Lcolumns:
    mix \a0, \b0, \c0, \d0, \x0, \y0
    mix \a1, \b1, \c1, \d1, \x1, \y1
    mix \a2, \b2, \c2, \d2, \x2, \y2
    mix \a3, \b3, \c3, \d3, \x3, \y3
    ret
    .balign 4
.Ldiagonals:
    mix \a0, \b1, \c2, \d3, \x0, \y0
    mix \a1, \b2, \c3, \d0, \x1, \y1
    mix \a2, \b3, \c0, \d1, \x2, \y2
    mix \a3, \b0, \c1, \d2, \x3, \y3
    ret
.endm

/* Runs `each register, value` on two lists of eight. */
.macro pair_up each, r0, r1, r2, r3, r4, r5, r6, r7, v0, v1, v2, v3, v4, v5, v6, v7
    \each \r0, \v0
    \each \r1, \v1
    \each \r2, \v2
    \each \r3, \v3
    \each \r4, \v4
    \each \r5, \v5
    \each \r6, \v6
    \each \r7, \v7
.endm

.macro load_word register, index
    lw \register, BLAKE2S_BLOCK_OFFSET + 4 * \index(STATE)
.endm

.macro xor_into register, other
    xor \register, \register, \other
.endm

.macro round i0, i1, i2, i3, i4, i5, i6, i7, rest:vararg
    pair_up load_word, WORDS, \i0, \i1, \i2, \i3, \i4, \i5, \i6, \i7
    jal .Lcolumns
    pair_up load_word, WORDS, \rest
    jal .Ldiagonals
.endm

/* Loads or stores registers at consecutive addresses. */
.macro transfer operation, base, size, registers:vararg
    .set .Loffset, 0
    .irp register, \registers
    \operation \register, .Loffset(\base)
    .set .Loffset, .Loffset + \size
    .endr
.endm

#define ROUND(...) round __VA_ARGS__;

/* void gls254_hash_compress(hash_state *state, mask final) */
    .section .text.gls254_hash_compress, "ax", @progbits
    .balign 4
    .globl gls254_hash_compress
    .type gls254_hash_compress, @function
gls254_hash_compress:
    addi sp, sp, -FRAME
    transfer SAVE, sp, __riscv_xlen/8, SAVED
    transfer lw, STATE, 4, ROW_A, ROW_B
    lw a2, BLAKE2S_LENGTH_OFFSET(STATE)
    lw a3, BLAKE2S_LENGTH_OFFSET + 4(STATE)
    pair_up li, ROW_C, ROW_D, BLAKE2S_IV
    xor s7, s7, a2
    xor s8, s8, a3
    xor s9, s9, a1

    BLAKE2S_SIGMA(ROUND)

    transfer lw, STATE, 4, WORDS
    pair_up xor_into, WORDS, ROW_A, ROW_B
    pair_up xor_into, WORDS, ROW_C, ROW_D
    transfer sw, STATE, 4, WORDS
    transfer RESTORE, sp, __riscv_xlen/8, SAVED
    addi sp, sp, FRAME
    ret

    half_rounds ROW_A, ROW_B, ROW_C, ROW_D, WORDS
    .size gls254_hash_compress, . - gls254_hash_compress

    .section .note.GNU-stack, "", @progbits
