/* Older kernels, and QEMU 7, do not report Zbc, so the library passes over it there. The benchmark
 * tries the instruction instead. The linker's --wrap gives the functions their names. */
#include <stdio.h>

#include "backends/backend.h"
#include "host/attempt.h"

unsigned reported_features(void) __asm__("__real_gls254_cpu_features");
unsigned found_features(void) __asm__("__wrap_gls254_cpu_features");

static bool multiplies(void)
{
    unsigned long product = 0;
#ifdef __riscv
    __asm__ volatile(".insn r 0x33, 1, 5, %0, %1, %1" : "=r"(product) : "r"(3UL)); /* clmul */
#endif
    return product == 5;
}

unsigned found_features(void)
{
    static bool known;
    static unsigned features;
    if (!known) {
        known = true;
        features = reported_features();
        if (!(features & CPU_ZBC) && attempt(multiplies)) {
            features |= CPU_ZBC;
            puts("note Zbc works, but the kernel does not report it, so programs will not use it");
        }
    }
    return features;
}
