/* The fence empties the pipeline after the clmul has started. The clmul is then fetched again, and
 * the result of its first start must not go to any of the instructions that wait behind it. */
#include "check.inc"

    function main
    li a1, 3
    li a7, 3 /* the first pass fills the cache */
1:  fence
    clmul a0, a1, a1
    .irp register, a2, a3, a4, a5, t0, t1, t2
    li \register, 1
    .endr
    expect a0, 5
    .irp register, a2, a3, a4, a5, t0, t1, t2
    expect \register, 1
    .endr
    addi a7, a7, -1
    bnez a7, 1b
    li a0, 0
    ret
