/* All three instructions reach our unit. */
#include "check.inc"

    function main
    li a1, -1
    clmul a0, a1, a1
    expect a0, 0x55555555
    clmulh a0, a1, a1
    expect a0, 0x55555555
    clmulr a0, a1, a1
    expect a0, 0xAAAAAAAA
    li a0, 0
    ret
