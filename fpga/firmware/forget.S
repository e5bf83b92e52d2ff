/* Block RAM keeps its contents over a reset, so a reset, an erase and a fault all come through here.
 * The UART's queues wipe themselves. */
#include "signer.h"

    .option arch, +zicsr, +zbc

    .macro clear_until end
    la t1, \end
1:  sw zero, 0(t0)
    addi t0, t0, 4
    bltu t0, t1, 1b
    .endm

    .section .text.forget, "ax", @progbits
    .balign 128 /* the CV32E40X ignores the low seven bits of the address in mtvec */
on_trap:
    li a0, AFTER_FAULT
    li a1, 0

    .globl forget
    .type forget, @function
forget:
    la t0, on_trap
    csrw mtvec, t0

    li t0, RAM_START
    clear_until __stack_top
    la t0, __bss_start
    clear_until __bss_end

    .irp r, ra, gp, tp, t0, t1, t2, t3, t4, t5, t6, a2, a3, a4, a5, a6, a7
    li \r, 0
    .endr
    .irp r, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
    li \r, 0
    .endr

    /* The multipliers hold their last operands and results. */
    .rept 2
    mulhu t0, t1, t1
    clmul t0, t1, t1
    .endr

#ifdef GLS254_WIDE /* the library erases the wide unit after each use, but a trap may come first */
    .insn r 0x2B, 6, 63 << 1, x0, x0, x0 /* erase 63 */
    .insn r 0x5B, 6, 0, x0, x0, x0       /* hash erase */
    .insn r 0x5B, 1, 0, x0, x0, x0       /* factor */
#endif

    .globl abandon
abandon:
    la sp, __stack_top
    tail serve
    .size forget, . - forget
