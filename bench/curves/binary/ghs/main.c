/* One scan, for __main__.py, which has checked the job. It reads a byte each for the degree and the
 * factor, and then the two orders in 32 little-endian bytes each. */
#include <inttypes.h>
#include <stdio.h>

#include "ghs.h"

int main(void)
{
    uint8_t in[2 + 2 * sizeof(integer)];
    if (fread(in, sizeof in, 1, stdin) != 1) {
        (void)fputs("this program is a part of `make ghs`\n", stderr);
        return 2;
    }
    ghs_job job = {.degree = in[0], .factor = in[1]};
    ghs_result result;
    copy_bytes(&job.order, in + 2, sizeof(integer));
    copy_bytes(&job.twist_order, in + 2 + sizeof(integer), sizeof(integer));
    (job.degree == 127 ? ghs_scan_large : ghs_scan_small)(&result, &job);

    printf("%s %" PRIu64 " %" PRIu64, result.field, result.candidates, result.multiplied);
    for (int i = 0; i < 4 && result.found; i += 2)
        printf(" %" PRIx64 "%016" PRIx64, result.b[i + 1], result.b[i]);
    return puts("") == EOF;
}
