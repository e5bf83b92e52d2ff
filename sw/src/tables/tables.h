/* Constants that vectors/tables.py computes with the model. `make generate` rewrites the .inc
 * files. A build holds only the tables that it uses. */
#ifndef GLS254_TABLES_H
#define GLS254_TABLES_H

#include <stdint.h>

/* The curve's constant b is 1 + z^54, and beta = 1 + z^27 is its square root. */
#define BETA ((uint64_t)1 << 27 | 1)

/* A linear map of GF(2^127). [j][k][l] is the 32-bit word k of the image of z^(16*l + j). In this
 * order one vector of masks serves four vectors of the table. */
typedef uint32_t bit_matrix[16][4][8];

/* The coordinates X and S of a point with Z = 1. */
typedef uint64_t table_point[8];

extern const bit_matrix gls254_table_half_trace;
extern const bit_matrix gls254_table_square_7;
extern const bit_matrix gls254_table_square_21;
extern const bit_matrix gls254_table_square_63;

/* [j][4*p + q] = 8^j * ((2p + 1) + (2q + 1)*mu) * G, for multiply/gaussian.h. 43 KB. */
extern const table_point gls254_table_gaussian[43][16];

/* [j][i] = 2^(35j) * (i + 1) * G, for multiply/plain.h. 4 KB. */
extern const table_point gls254_table_plain[4][16];

/* [j][i] = 2^(64j) * (2i + 1) * G, for multiply/naf.h. 8 KB. */
extern const table_point gls254_table_naf[2][64];

#endif
