#include "wnaf.h"

int wnaf_var(int8_t digits[WNAF_DIGITS], const integer *k, bool negate, unsigned width)
{
    enum { READ = 24 }; /* bits at a time: a window, and the zeros that are likely before it */
    unsigned end = INTEGER_BITS, carry = 0;
    int length = 0;
    while (end > 0 && k->v[end / LIMB_BITS - 1] == 0)
        end -= LIMB_BITS;
    fill_bytes(digits, 0, WNAF_DIGITS);

    for (unsigned position = 0; position < end || carry != 0;) {
        uint32_t bits = integer_bits(k, position, READ);
        unsigned zeros = 0;
        for (; zeros < READ - width && (bits & 1) == carry; zeros++)
            bits >>= 1;
        position += zeros;
        if ((bits & 1) == carry)
            continue;
        const uint32_t window = (bits & ((1U << width) - 1)) + carry;
        carry = window >> (width - 1);
        const int digit = (int)window - (int)(carry << width);
        digits[position] = (int8_t)(negate ? -digit : digit);
        length = (int)position + 1;
        position += width;
    }
    return length;
}
