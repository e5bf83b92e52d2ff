/* The scan over GF(2^254). */
#include "../field254.h"

#include "scan.h"

void ghs_scan_large(ghs_result *result, const ghs_job *job)
{
    scan(result, job);
}
