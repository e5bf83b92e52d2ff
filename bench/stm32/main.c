/* The benchmark on a bare Cortex-M4. It prints "ready", reads a command of bench.h from the serial
 * port, obeys it, and starts again. No interrupt is ever enabled. */
#include <stdbool.h>

#include "bench.h"
#include "boards/board.h"
#include "print.h"
#include "stm32/chip.h"

/* The core's own, from the Armv7-M Architecture Reference Manual. */
#define CPACR REGISTER(0xE000ED88)
#define DEMCR REGISTER(0xE000EDFC)
#define DWT_CTRL REGISTER(0xE0001000)
#define DWT_CYCCNT REGISTER(0xE0001004)
enum { CPACR_FPU = 15 << 20, DEMCR_TRCENA = 1 << 24, DWT_CYCCNTENA = 1 };

/* From link.ld. */
extern uint8_t stack_bottom[], stack_top[], data_in_flash[];
extern uint8_t data_start[], data_end[], bss_start[], bss_end[];

static bool has_counter;

uint32_t board_clock(void)
{
    return DWT_CYCCNT;
}

const char *board_clock_unit(void)
{
    return has_counter ? "cycles" : "none";
}

/* An emulator's counter stands still. */
static void start_counter(void)
{
    DEMCR |= DEMCR_TRCENA;
    DWT_CYCCNT = 0;
    DWT_CTRL |= DWT_CYCCNTENA;
    for (int i = 0; i < 16; i++)
        has_counter |= DWT_CYCCNT != 0;
}

/* The buffer has room for every name. What a longer line has beyond it is dropped. */
static void read_line(char *line, size_t size)
{
    size_t length = 0;
    for (char c; (c = chip_getchar()) != '\n' && c != '\r';)
        if (length + 1 < size)
            line[length++] = c;
    line[length] = '\0';
}

static __attribute__((noinline, noreturn)) void serve(void)
{
    static char line[1024];
    const char *conditions = chip_start();
    for (;;) {
        print_line("ready");
        read_line(line, sizeof line);
        if (line[0] == '\0')
            continue;
        start_counter(); /* not before, as a probe may stop it when it lets go after flashing */
        print_word(has_counter ? "counter the cycle counter DWT_CYCCNT;" : "counter none;");
        print_line(conditions);
        (void)bench_command(line, (uintptr_t)stack_top - (uintptr_t)stack_bottom);
    }
}

void on_reset(void)
{
#ifdef __ARM_FP
    CPACR |= CPACR_FPU;
    __asm__ volatile("dsb; isb" : : : "memory");
#endif
    __builtin_memcpy(data_start, data_in_flash, (uintptr_t)data_end - (uintptr_t)data_start);
    __builtin_memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    serve();
}

/* The other faults are disabled, so they all come here. */
static void on_fault(void)
{
    print_line("\nerror: the processor faulted");
    for (;;)
        continue;
}

__attribute__((used, section(".vectors"))) static const struct {
    void *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, on_reset, on_fault, on_fault};
