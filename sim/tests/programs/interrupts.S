/* Takes the harness's interrupts on any of the cores, and skips each 32-bit instruction that traps.
 * It uses only gp and tp, which compiled code leaves alone. Lockstep leaves all of it out. */
    .macro function name
    .type \name, @function
\name:
    .endm

    .macro end name
    .size \name, . - \name
    .endm

    /* Where PicoRV32 goes on an interrupt. */
    .set unchecked_vector, 0x80000000
    .type unchecked_vector, @function
    .size unchecked_vector, 4

    .globl unchecked_start
    function unchecked_start
    csrr tp, marchid
    beqz tp, 1f
    la tp, unchecked_trap
    csrw mtvec, tp
    li tp, 1 << 11
    csrw mie, tp
    csrsi mstatus, 8
    ret
1:  li gp, 0x80000000
    li tp, 0x00018067 /* jr gp */
    sw tp, 0(gp)
    la gp, unchecked_interrupt_of_picorv32
    .insn r 0x0B, 6, 3, zero, zero, zero /* maskirq */
    ret
    end unchecked_start

    .balign 128
    function unchecked_trap
    csrr tp, mcause
    bltz tp, unchecked_interrupt
    csrr tp, mepc
    addi tp, tp, 4
    csrw mepc, tp
    mret
    end unchecked_trap

    function unchecked_interrupt
    clmul tp, tp, a0
    mret
    end unchecked_interrupt

    function unchecked_interrupt_of_picorv32
    clmul tp, gp, a0
    .insn r 0x0B, 0, 2, zero, zero, zero /* retirq */
    end unchecked_interrupt_of_picorv32
