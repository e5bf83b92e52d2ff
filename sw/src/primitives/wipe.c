#include "primitives/wipe.h"

#include "gls254.h"

#if __has_attribute(zero_call_used_regs) && (defined(__x86_64__) || defined(__aarch64__))
#define WIPE_REGISTERS __attribute__((zero_call_used_regs("all")))
#else
#define WIPE_REGISTERS
#endif

void gls254_wipe(void *memory, size_t len)
{
    if (len > 0)
        fill_bytes(memory, 0, len);
    __asm__ volatile("" : : "r"(memory) : "memory");
}

__attribute__((noinline)) WIPE_REGISTERS void gls254_wipe_stack(enum stack_depth depth)
{
    gls254_wipe(__builtin_alloca(depth), depth);
}
