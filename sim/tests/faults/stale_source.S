/* Sources are fresh at any distance from their producer. The second one is ra, which is also what
 * bits 31:27 of a clmul would name as a third source. */
#include "check.inc"

    .macro after gap, producer:vararg
    li ra, 0
    li a1, 3
    .rept 3
    nop
    .endr
    \producer
    .rept \gap
    nop
    .endr
    clmul a0, a1, ra
    expect a0, 0x0F
    .endm

    function main
    li a2, 5
    li a3, 1
    sw a2, -4(sp)
    .irp gap, 0, 1, 2, 3
    after \gap, li ra, 5
    after \gap, lw ra, -4(sp)
    after \gap, mul ra, a2, a3
    after \gap, clmul ra, a2, a3
    .endr
    li a0, 0
    tail soc_exit
