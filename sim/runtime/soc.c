#include "soc.h"

/* The part of a 16550 that rtl/soc_uart.sv and Spike have in common. */
#define UART ((volatile uint8_t *)0x10000000)
enum { UART_DATA = 0, UART_STATUS = 5, UART_RECEIVED = 1 };

enum { TRAP_STATUS = 3 };

extern volatile uint32_t tohost;

/* The UART holds the bus until it has room. */
void soc_putchar(char c)
{
    UART[UART_DATA] = (uint8_t)c;
}

void soc_print(const char *text)
{
    while (*text != '\0')
        soc_putchar(*text++);
}

uint8_t soc_getchar(void)
{
    while (!(UART[UART_STATUS] & UART_RECEIVED))
        continue;
    return UART[UART_DATA];
}

void soc_exit(int status)
{
    __asm__ volatile("fence" : : : "memory"); /* the CVA6 may still hold a byte for the UART */
    tohost = (uint32_t)status << 1 | 1;
    for (;;)
        continue;
}

static void print_hex(uint32_t value)
{
    for (int shift = 28; shift >= 0; shift -= 4)
        soc_putchar("0123456789abcdef"[value >> shift & 15]);
}

void soc_trap(unsigned long cause, unsigned long pc)
{
    soc_print(cause == 2 ? "trap: illegal instruction, mcause 0x" : "trap: mcause 0x");
    print_hex((uint32_t)cause);
    soc_print(" at pc 0x");
    print_hex((uint32_t)pc);
    soc_putchar('\n');
    soc_exit(TRAP_STATUS);
}
