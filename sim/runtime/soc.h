/* The SoC as a program sees it. Returning from main() calls soc_exit(). */
#ifndef SOC_H
#define SOC_H

#include <stdint.h>

void soc_putchar(char c);
void soc_print(const char *text);

/* Waits for a byte from the UART. */
uint8_t soc_getchar(void);

/* The low 32 bits of the cycle counter. On Spike it counts instructions. */
static inline uint32_t soc_cycles(void)
{
    unsigned long count;
    __asm__ volatile("rdcycle %0" : "=r"(count) : : "memory");
    return (uint32_t)count;
}

/* Ends the simulation, as a failure unless status is 0. */
_Noreturn void soc_exit(int status);

/* Prints the cause and fails. start.S comes here on any trap. */
_Noreturn void soc_trap(unsigned long cause, unsigned long pc);

#endif
