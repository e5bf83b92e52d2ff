/* An offloaded instruction right behind one that stalls the execute stage. */
#include "check.inc"

    .macro behind stalling:vararg
    li a0, 0
    \stalling
    clmul a0, a1, a2
    expect a0, 0x0F
    .endm

    function main
    li a1, 3
    li a2, 5
    behind mulhu t0, a1, a2
    behind divu t0, a2, a1
    behind lw t0, -7(sp) /* misaligned, so two accesses */
    behind rdcycle t0
    li a0, 0
    ret
