#include "backends/cpu.h"

#ifdef __x86_64__
#include <cpuid.h>

unsigned gls254_cpu_x86_features(uint32_t leaf1_ecx, uint32_t leaf7_ebx, uint32_t xcr0)
{
    const uint32_t sse_and_avx_state = 6;
    bool system_saves_avx = (xcr0 & sse_and_avx_state) == sse_and_avx_state;
    bool avx2 = system_saves_avx && (leaf1_ecx & bit_AVX) && (leaf7_ebx & bit_AVX2);
    return (leaf1_ecx & bit_PCLMUL ? CPU_PCLMUL : 0) | (avx2 ? CPU_AVX2 : 0);
}

unsigned gls254_cpu_features(void)
{
    unsigned leaf1_ecx = 0, leaf7_ebx = 0, xcr0 = 0, unused = 0;
    __get_cpuid(1, &unused, &unused, &leaf1_ecx, &unused);
    __get_cpuid_count(7, 0, &unused, &leaf7_ebx, &unused, &unused);
    if (leaf1_ecx & bit_OSXSAVE)
        __asm__ volatile("xgetbv" : "=a"(xcr0), "=d"(unused) : "c"(0));
    return gls254_cpu_x86_features(leaf1_ecx, leaf7_ebx, xcr0);
}

#else

/* Elsewhere a build holds only backends that its target can run. */
unsigned gls254_cpu_features(void)
{
    return 0;
}

#endif
