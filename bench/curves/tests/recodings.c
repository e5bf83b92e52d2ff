/* split() for ctypes, which finds the other recodings in the same library. */
#include "split.h"

void split_for_test(signed_integer *parts, const integer *k, const lattice *from, int dimension)
{
    split(parts, k, from, dimension);
}
