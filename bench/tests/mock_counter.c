/* A library to preload, in place of the kernel's cycle counter. That counter is forbidden unless
 * MOCK_STEP is in the environment, and then grows by so much at each reading. */
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/uio.h>

enum { EVENT = 987 };

long syscall(long number, ...)
{
    const char *step = getenv("MOCK_STEP");
    (void)number; /* the benchmark makes no other call in this way */
    errno = EACCES;
    return step != NULL && *step != '\0' ? EVENT : -1;
}

ssize_t read(int file, void *out, size_t len)
{
    static uint64_t count = UINT32_MAX - 1000;
    const char *step = getenv("MOCK_STEP");
    if (file != EVENT || step == NULL)
        return readv(file, &(struct iovec){out, len}, 1);
    *(uint64_t *)out = count += strtoul(step, NULL, 10);
    return sizeof count;
}
