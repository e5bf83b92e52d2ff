/* A load behind an instruction that traps must not reach the bus, whatever its address. */
#include "check.inc"

    .option arch, +zicsr
    function main
    la t0, skip_two
    csrw mtvec, t0
    li a1, 0xC0000000
    li a7, 3 /* the first pass fills the cache */
    .option norvc
1:  divu a2, a1, a7 /* which keeps the trap waiting */
    ecall
    lw a0, 0(a1)
    addi a7, a7, -1
    bnez a7, 1b
    li a0, 0
    ret

    .balign 128
skip_two:
    csrr t0, mepc
    addi t0, t0, 8
    csrw mepc, t0
    mret
