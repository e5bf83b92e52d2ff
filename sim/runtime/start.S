/* Reset and trap entry, for RV32 and RV64. */
    .option arch, +zicsr

    .section .text.start, "ax", @progbits
    .globl _start
_start:
    la sp, __stack_top
    la t0, trap_entry
    csrw mtvec, t0
#if __riscv_xlen == 32 /* the CV32E40X's counters start out stopped; the CVA6 lacks this CSR */
    csrw mcountinhibit, zero
#endif

    la a0, __bss_start
    li a1, 0
    la a2, __bss_end
    sub a2, a2, a0
    call memset

    call main
    tail soc_exit

    .balign 128 /* the CV32E40X ignores the low seven bits of the address in mtvec */
trap_entry:
    la sp, __stack_top
    csrr a0, mcause
    csrr a1, mepc
    tail soc_trap

    /* Spike and our harness end the run when the program writes here. */
    .section .tohost, "aw", @progbits
    .balign 8
    .globl tohost, fromhost
tohost:
    .dword 0
    .size tohost, 8
fromhost:
    .dword 0
    .size fromhost, 8
