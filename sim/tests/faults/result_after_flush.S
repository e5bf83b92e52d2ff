/* The fence empties the pipeline after the first clmul has started. That clmul is then fetched again,
 * and the result of its first start must not go to any other instruction. */
#include "check.inc"

    function main
    li a1, 3
    li a2, 5
    li a7, 3 /* the first pass fills the cache */
1:
    .irp gap, 0, 1, 2, 3
    fence
    .rept \gap
    nop
    .endr
    clmul a3, a1, a1
    clmul a4, a2, a2
    clmul a5, a1, a2
    expect a3, 0x05
    expect a4, 0x11
    expect a5, 0x0F
    .endr
    addi a7, a7, -1
    bnez a7, 1b
    li a0, 0
    ret
