/* A jump to the result of an offloaded instruction, at each distance. */
#include "check.inc"

    function main
    li a2, 1
    .irp gap, 0, 1, 2, 3
    la a1, 2f
    la a0, 1f
    mv t0, a0
    clmul a0, a1, a2
    .rept \gap
    nop
    .endr
    jr a0
1:  li a0, 1
    ret
2:
    .endr
    li a0, 0
    ret
