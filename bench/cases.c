#include "cases.h"

#include "gls254.h"

const bench_case cases[KEYS] = {
#include "cases.inc"
};

const uint8_t signatures[SIGNATURES][48] = {
#include "signatures.inc"
};

static uint8_t messages[SIGNATURES][32];

const uint8_t *case_message(unsigned index)
{
    return messages[index];
}

void cases_prepare(void)
{
    for (unsigned i = 0; i < SIGNATURES; i++)
        gls254_blake2s(messages[i], &(uint8_t){(uint8_t)i}, 1);
}
