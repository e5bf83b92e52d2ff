/* Our SoC, or Spike running the same image. */
#include "soc.h"
#include "boards/board.h"

uint32_t board_clock(void)
{
    return soc_cycles();
}

const char *board_clock_unit(void)
{
    enum { SPIKE_ARCHITECTURE_ID = 5 };
    unsigned long id;
    __asm__(".option push\n.option arch, +zicsr\ncsrr %0, marchid\n.option pop" : "=r"(id));
    return id == SPIKE_ARCHITECTURE_ID ? "instructions" : "cycles";
}

void board_putchar(char c)
{
    soc_putchar(c);
}
