/* The recodings of Faz-Hernandez, Longa and Sanchez, in which all digits of a column have one sign.
 * They give the digits of the paper's algorithms, a whole word at a time and in constant time.
 *
 * Let N have a one in each negative column. The row of signs is then worth 2^length - 1 - 2N. A row
 * whose non-zero digits are the ones of B is worth B - 2(B & N), which is (B ^ N) - N. So the row
 * for k is (k + N) ^ N, whenever k + N is from 0 to 2^length - 1. */
#ifndef CURVES_ALIGNED_H
#define CURVES_ALIGNED_H

#include "integer.h"

/* A column is its index in a table, times two, plus one if it is negative. */
typedef uint8_t column;

enum { MAX_COLUMNS = 128 };

/* GLV-SAC, for `count` scalars in two's complement, of which the first is odd. They are either all
 * from 0 to 2^(length - 1) - 1, or (the extended form) all below 2^(length - 2) in magnitude.
 *
 * `width` digits make a column, and divide `length`. The index takes, from each digit down: a one
 * if its sign is that of the first digit (which leaves this out), and a bit of each other scalar,
 * the last scalar first. */
void recode_sac(column *columns, const integer *scalars, int count, int length, int width);

/* The mLSB-set form of an odd k below 2^(rows*length), as `length` columns. Bit j of an index is
 * row j + 1. Returns the carry, 0 or 1, which is worth 2^(rows*length). */
limb recode_comb(column *columns, const integer *k, int rows, int length);

#endif
