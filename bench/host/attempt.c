#include "host/attempt.h"

#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

static sigjmp_buf refused;

static void on_refusal(int number)
{
    siglongjmp(refused, number);
}

bool attempt(bool (*trial)(void))
{
    const struct sigaction action = {.sa_handler = on_refusal};
    struct sigaction before;
    volatile bool verdict = false;
    if (sigaction(SIGILL, &action, &before) != 0)
        return false;
    if (sigsetjmp(refused, 1) == 0)
        verdict = trial();
    sigaction(SIGILL, &before, NULL);
    return verdict;
}
