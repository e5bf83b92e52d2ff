/* For test programs: a trap handler that steps over a trapping instruction, and counts. */
#include "soc.h"

static volatile unsigned traps, interrupts;

static void on_interrupt(void);

__attribute__((interrupt, aligned(128))) static void handler(void)
{
    long cause, pc;
    __asm__ volatile("csrr %0, mcause; csrr %1, mepc" : "=r"(cause), "=r"(pc));
    if (cause < 0) {
        interrupts++;
        on_interrupt();
    } else {
        traps++;
        __asm__ volatile("csrw mepc, %0" : : "r"(pc + 4));
    }
}

static void enable_interrupts(void)
{
    __asm__ volatile("csrw mtvec, %0; csrw mie, %1; csrsi mstatus, 8"
                     :
                     : "r"(handler), "r"(1 << 11));
}
