/* After a call, the stack that it used must be the same whatever the secrets were, and on x86-64
 * so must the vector registers. Prints a line for each call that fails, and one for each backend.
 */
#include <stdbool.h>

#include "backends/backend.h"
#include "gls254.h"
#include "print.h"
#include "secret_calls.h"

/* Well below anything that the library uses. */
#ifndef DEPTH_KB
#define DEPTH_KB (BATCH_ITEMS > 1 ? 160 : 20)
#endif
enum { DEPTH = DEPTH_KB << 10, MAX_CALLS = 64 };

/* Not in registers, which the calls would save on the stack. */
static volatile uint8_t pass;
static volatile unsigned call;
static uint32_t sums[2][MAX_CALLS];
static const char *texts[MAX_CALLS];

/* A checksum of the dead stack below the caller, which it then clears. */
static __attribute__((noinline)) uint32_t sweep(void)
{
    uint32_t area[DEPTH / 4], sum = 0;
    volatile uint32_t *dead = area;
    __asm__ volatile("" : "+r"(dead) : : "memory");
    for (size_t i = 0; i < DEPTH / 4; i++) {
        sum = sum * 31 + dead[i];
        dead[i] = 0;
    }
    return sum;
}

#ifdef __x86_64__
/* The layout of XSAVE, whose first part is that of FXSAVE. Words 128 to 143 are its header. */
static _Alignas(64) uint32_t registers[1024];
static unsigned components; /* of the state that the backend may use, if that is more than SSE's */

INLINE void save_registers(void)
{
    if (components != 0)
        __asm__ volatile("xsave %0" : "+m"(registers) : "a"(components), "d"(0));
    else
        __asm__ volatile("fxsave %0" : "+m"(registers));
}

static uint32_t sum_of_registers(void)
{
    uint32_t sum = 0;
    for (size_t i = 40; i < sizeof registers / sizeof *registers; i++)
        sum = sum * 31 + (i / 16 == 8 ? 0 : registers[i]);
    return sum;
}

static void choose_registers(unsigned features)
{
    components = features & CPU_AVX512 ? 0xE6 : features & CPU_AVX2 ? 0x06 : 0;
}
#else
#define save_registers()
#define sum_of_registers() 0
#define choose_registers(features)
#endif

static __attribute__((noinline)) const char *call_and_sweep(uint32_t *volatile sum)
{
    sweep();
    const char *text = make_secret_call(call);
    save_registers();
    *sum = sweep();
    return text;
}

static __attribute__((noinline)) void run_pass(void)
{
    static uint32_t sum;
    choose_secrets(pass);
    for (call = 0; call < MAX_CALLS; call++) {
        const char *text = call_and_sweep(&sum);
        sums[pass % 2][call] = sum + sum_of_registers();
        texts[call] = text;
    }
}

int main(void)
{
    const char *name;
    for (size_t i = 0; (name = gls254_backend_list(i)) != NULL; i++) {
        if (gls254_backend_select(name) != GLS254_OK)
            continue;
        choose_registers(gls254_backend()->needs);
        for (pass = 0; pass < 3; pass++) /* the first one lets the dynamic linker finish */
            run_pass();
        bool clean = true;
        for (unsigned j = 0; j < MAX_CALLS; j++) {
            if (sums[0][j] != sums[1][j]) {
                print_word("left by");
                print_line(texts[j] != NULL ? texts[j] : "no call");
                clean = false;
            }
        }
        print_word(name);
        print_line(clean ? "clean" : "dirty");
    }
    return 0;
}
