/* Runs every raw ECDH on every backend for each request that test_raw.py wrote, and prints
 * "BACKEND METHOD SUCCESS xOUTPUT". A call lies between two readings of the clock, for the tracer,
 * and under Valgrind its inputs are undefined. */
#include "boards/board.h"
#include "gls254.h"
#include "primitives/platform.h"
#include "print.h"
#include "raw/raw_ecdh.h"

#ifdef WITH_VALGRIND
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_UNDEFINED(address, size) 0
#define VALGRIND_MAKE_MEM_DEFINED(address, size) 0
#endif

typedef struct {
    uint8_t point[64], scalar[32];
} request;

static const request requests[] = {
#include "raw_requests.inc"
};

/* Not inlined, so that every request is at the same address in the same code. */
NOINLINE void answer(raw_method method, request secrets)
{
    struct {
        uint8_t output[64];
        bool success;
    } reply;
    (void)VALGRIND_MAKE_MEM_UNDEFINED(&secrets, sizeof secrets);
    board_clock();
    reply.success = raw_ecdh(method, reply.output, secrets.point, secrets.scalar);
    board_clock();
    (void)VALGRIND_MAKE_MEM_DEFINED(&reply, sizeof reply);
    print_word(gls254_backend_name());
    print_number(method);
    print_number(reply.success);
    print_hex(reply.output, sizeof reply.output);
    print_line("");
}

int main(void)
{
    const char *name;
    for (size_t i = 0; (name = gls254_backend_list(i)) != NULL; i++)
        if (gls254_backend_select(name) == GLS254_OK)
            for (raw_method method = 0; method < RAW_METHODS; method++)
                for (size_t j = 0; j < sizeof requests / sizeof requests[0]; j++)
                    answer(method, requests[j]);
    return 0;
}
