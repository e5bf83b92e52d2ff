/* A store right behind an offloaded instruction happens once: this prints "ok". */
#include "check.inc"

    function main
    li a1, 0x10000000
    .irp letter, 111, 107
    li a2, \letter
1:  lbu t0, 5(a1)
    andi t0, t0, 0x20
    beqz t0, 1b
    clmul a0, a1, a2
    sb a2, 0(a1)
    .endr
    li a0, 0
    ret
