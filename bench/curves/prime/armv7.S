/* The steps of a product in GF(p^2), for p = 2^127 - c, with the work shared between the integer and
 * NEON units and their instructions interleaved (Faz-Hernandez, Longa and Sanchez, algorithms 8 to
 * 10). quadratic.h declares them. Limbs have 32 bits. */
    .syntax unified
    .thumb

.macro function name
    .section .text.\name, "ax", %progbits
    .globl \name
    .type \name, %function
\name:
.endm

/* In both units, (carry, sum) = a*b + sum + carry. NEON's carry is the top of each lane of `last`. */
.macro step new, last, sum, a, b, int_sum, int_carry, int_a
    vmull.u32 \new, \a, \b
    umaal \int_sum, \int_carry, \int_a, lr
    vaddw.u32 \new, \new, \sum
    .ifnb \last
    vsra.u64 \new, \last, #32
    .endif
    vmovn.u64 \sum, \new
.endm

/* Row i of three products. NEON multiplies d0-d3 by b into s0-s4. The integer unit multiplies r4-r7
 * by limb i at r2 into h0-h3, stores h0 at r0, and leaves the top limb in `top`. */
.macro row i, b, s0, s1, s2, s3, s4, h0, h1, h2, h3, top
    ldr lr, [r2, #4 * \i]
    mov \top, #0
    step q12, , \s0, d0, \b, \h0, \top, r4
    step q13, q12, \s1, d1, \b, \h1, \top, r5
    step q12, q13, \s2, d2, \b, \h2, \top, r6
    step q13, q12, \s3, d3, \b, \h3, \top, r7
    str \h0, [r0, #4 * \i]
    vshrn.u64 \s4, q13, #32
.endm

/* The same on the integer unit alone. */
.macro integer_row i, h0, h1, h2, h3, top
    ldr lr, [r2, #4 * \i]
    mov \top, #0
    umaal \h0, \top, r4, lr
    umaal \h1, \top, r5, lr
    umaal \h2, \top, r6, lr
    umaal \h3, \top, r7, lr
    str \h0, [r0, #4 * \i]
.endm

/* Loads the integer unit's first factor from r1, and clears both units' sums. */
.macro start
    ldm r1, {r4-r7}
    vmov.i32 q8, #0
    mov r1, #0
    mov r3, #0
    vmov.i32 q9, #0
    mov r8, #0
    mov r10, #0
.endm

.macro store_top
    strd r12, r1, [r0, #16]
    strd r3, r8, [r0, #24]
.endm

/* Each lane makes one product, and the integer unit the third. */
function triple_product
    push {r4-r8, r10, lr}
    vld1.32 {q0, q1}, [r1]!
    vld1.32 {q2, q3}, [r2]!
    add r0, #64
    vzip.32 q0, q1
    vzip.32 q2, q3
    start
    row 0, d4, d16, d17, d18, d19, d20, r1, r3, r8, r10, r12
    row 1, d5, d17, d18, d19, d20, d21, r3, r8, r10, r12, r1
    row 2, d6, d18, d19, d20, d21, d22, r8, r10, r12, r1, r3
    row 3, d7, d19, d20, d21, d22, d23, r10, r12, r1, r3, r8
    vuzp.32 q8, q9
    vuzp.32 q10, q11
    store_top
    sub r0, #64
    vswp q9, q10
    vst1.32 {q8, q9}, [r0]!
    vst1.32 {q10, q11}, [r0]
    pop {r4-r8, r10, pc}

/* The lanes multiply the first a by the lower and the upper half of its b. */
function double_product
    push {r4-r8, r10, lr}
    vld4.32 {d0[], d1[], d2[], d3[]}, [r1]!
    vld2.32 {d4, d5}, [r2]!
    add r0, #32
    start
    row 0, d4, d16, d17, d18, d19, d20, r1, r3, r8, r10, r12
    row 1, d5, d17, d18, d19, d20, d21, r3, r8, r10, r12, r1
    vuzp.32 q8, q9
    integer_row 2, r8, r10, r12, r1, r3
    vtrn.32 d20, d21
    integer_row 3, r10, r12, r1, r3, r8
    store_top

    /* The lanes are now d16, d17, d20 and d18, d19, d21. The second belongs two limbs higher. */
    vmov r1, r2, d17
    vmov r3, r4, d20
    vmov r5, r6, d21
    vmov r7, r8, d18
    vmov r10, r12, d19
    sub r0, #32
    adds r1, r7
    adcs r2, r8
    adcs r3, r10
    adcs r4, r12
    adcs r5, #0
    adc r6, #0
    vst1.32 {d16}, [r0]!
    stm r0, {r1-r6}
    pop {r4-r8, r10, pc}

/* The lanes fold the two halves of the first product's low part, and the integer unit the second. */
function double_fold
    push {r4-r8, r10, lr}
    vld2.32 {d0, d1}, [r1]!
    vld2.32 {d2, d3}, [r1]!
    vdup.32 d4, r2
    mov lr, r2
    ldm r1!, {r3-r6}
    ldm r1, {r1, r7, r8, r10}
    mov r12, #0
    step q12, , d0, d2, d4, r3, r12, r1
    umaal r4, r12, r7, lr
    step q13, q12, d1, d3, d4, r5, r12, r8
    umaal r6, r12, r10, lr
    vshrn.u64 d2, q13, #32
    add r1, r0, #20
    vtrn.32 d0, d1
    stm r1, {r3-r6, r12}

    /* The first lane's carry belongs to limb 2. */
    vmov r1, r2, d1
    vmov r4, r3, d2
    adds r1, r4
    adcs r2, #0
    adc r3, #0
    vst1.32 {d0}, [r0]!
    stm r0, {r1-r3}
    pop {r4-r8, r10, pc}

    .section .note.GNU-stack, "", %progbits
