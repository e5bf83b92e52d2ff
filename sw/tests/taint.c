/* Under Valgrind, with the secrets marked undefined, any branch or address that depends on them is
 * an error. Nothing is ever marked defined again: not a status, and not a public key. */
#include <stdio.h>
#include <valgrind/memcheck.h>

#include "gls254.h"
#include "secret_calls.h"

int main(void)
{
    const char *name;
    if (!RUNNING_ON_VALGRIND) {
        puts("this check means nothing outside Valgrind");
        return 1;
    }
    for (size_t i = 0; (name = gls254_backend_list(i)) != NULL; i++) {
        if (gls254_backend_select(name) != GLS254_OK)
            continue;
        choose_secrets(1);
        VALGRIND_MAKE_MEM_UNDEFINED(&secrets, sizeof secrets);
        unsigned calls = 0, before = VALGRIND_COUNT_ERRORS;
        while (make_secret_call(calls) != NULL)
            calls++;
        printf("%s: %u calls, %u errors\n", name, calls, VALGRIND_COUNT_ERRORS - before);
    }
    return 0;
}
