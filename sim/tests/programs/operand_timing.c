/* Times instructions on many pairs of operands, and prints the name of each whose time varies. */
#include <stdbool.h>

#include "soc.h"

typedef unsigned long word;
enum { XLEN = 8 * sizeof(word) };

#if __riscv_xlen == 64
#define ON_32_BITS(X) X(sllw) X(srlw) X(sraw) X(mulw)
#else
#define ON_32_BITS(X)
#endif
#define PRODUCTS(X) X(mul) X(mulh) X(mulhu) X(mulhsu) X(clmul) X(clmulh) X(clmulr)
#define INSTRUCTIONS(X) X(sll) X(srl) X(sra) PRODUCTS(X) ON_32_BITS(X) X(divu)

/* The fence empties the pipeline, so that what came before does not count. The nops keep the CVA6
 * from starting the unit before that. */
#define DEFINE_TIMER(name)                                                                      \
    static word time_##name(word a, word b)                                                     \
    {                                                                                           \
        word start, stop;                                                                       \
        __asm__ volatile("fence\n.rept 8\nnop\n.endr\nrdcycle %0\n" #name " t0, %2, %3\n" #name \
                         " t1, %3, %2\n" #name " t2, t1, t0\nrdcycle %1"                        \
                         : "=&r"(start), "=r"(stop)                                             \
                         : "r"(a), "r"(b)                                                       \
                         : "t0", "t1", "t2");                                                   \
        return stop - start;                                                                    \
    }
INSTRUCTIONS(DEFINE_TIMER)

/* Every distance of a shift, against operands of every length, with both signs. */
static bool varies(word (*timer)(word, word))
{
    (void)timer(0, 0); /* fills the cache */
    const word first = timer(0, 0);
    bool differs = false;
    for (word i = 0; i < XLEN; i++) {
        const word ones = ~0UL >> i, operands[] = {0, i, ones, ~ones, 1UL << i};
        for (unsigned j = 0; j < 25; j++)
            differs |= timer(operands[j / 5], operands[j % 5]) != first;
    }
    return differs;
}

int main(void)
{
#define REPORT(name) soc_print(varies(time_##name) ? #name " " : "");
    INSTRUCTIONS(REPORT)
    return 0;
}
