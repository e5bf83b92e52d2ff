#ifndef GLS254_ODD_MULTIPLES_H
#define GLS254_ODD_MULTIPLES_H

#include "point/double.h"

enum { ODD_MULTIPLES = 4 };

/* p, 3p, 5p and 7p. */
NOINLINE void point_odd_multiples(point r[ODD_MULTIPLES], const point *p)
{
    addend twice;
    double_to_addend(&twice, p, 1);
    r[0] = *p;
    for (int i = 1; i < ODD_MULTIPLES; i++)
        addend_add(&r[i], &twice, &r[i - 1]);
}

#endif
