/* Offloaded instructions that follow each other faster than the unit takes them. */
#include "check.inc"

    function main
    li a0, 3
    li a7, 3 /* the first pass fills the cache */
1:
    .irp result, a1, a2, a3, a4
    li \result, 0
    .endr
    .irp result, a1, a2, a3, a4
    clmul \result, a0, a0
    .endr
    .irp result, a1, a2, a3, a4
    expect \result, 5
    .endr
    addi a7, a7, -1
    bnez a7, 1b
    li a0, 0
    ret
