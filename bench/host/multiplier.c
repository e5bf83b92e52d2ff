/* How often the processor can start a carry-less multiplication. */
#include "host/measure.h"

#ifdef __x86_64__
#include "backends/cpu.h"
#include "boards/board.h"
#include "print.h"

enum { PASSES = 20000, CHAINS = 12 }; /* more chains than the multiplier has stages */

#define MULTIPLY(instruction)                                                                      \
    __asm__ volatile(".irp i, 0,1,2,3,4,5,6,7,8,9,10,11\n" instruction "\n.endr" ::                \
                         : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", \
                           "xmm9", "xmm10", "xmm11")

static void multiply(unsigned bits)
{
    if (bits == 128) {
        for (int i = 0; i < PASSES; i++)
            MULTIPLY("pclmulqdq $0, %%xmm12, %%xmm\\i");
        return;
    }
    for (int i = 0; bits == 256 && i < PASSES; i++)
        MULTIPLY("vpclmulqdq $0, %%ymm12, %%ymm12, %%ymm\\i");
    for (int i = 0; bits == 512 && i < PASSES; i++)
        MULTIPLY("vpclmulqdq $0, %%zmm12, %%zmm12, %%zmm\\i");
    __asm__ volatile("vzeroupper");
}

void time_multiplier(void)
{
    static const struct {
        const char *name;
        unsigned bits, needs;
    } widths[] = {{"clmul128", 128, CPU_PCLMUL},
                  {"clmul256", 256, CPU_VPCLMUL},
                  {"clmul512", 512, CPU_VPCLMUL | CPU_AVX512}};

    for (size_t i = 0; i < LENGTH(widths); i++) {
        if (widths[i].needs & ~gls254_cpu_features())
            continue;
        multiply(widths[i].bits); /* a processor may take a while to wake its wide units */
        const uint32_t start = board_clock();
        multiply(widths[i].bits);
        const uint32_t elapsed = board_clock() - start;
        begin_sample("multiplier", widths[i].name, (size_t)PASSES * CHAINS, elapsed);
        print_line("x");
    }
}

#else

/* Only x86-64's is known here. */
void time_multiplier(void)
{
}

#endif
