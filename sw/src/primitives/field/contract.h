/* The field contract.
 *
 * GF(2^127) is GF(2)[z] / (z^127 + z^63 + 1), and GF(2^254) adds u with u^2 = u + 1. In every
 * backend a gf127 is 16 little-endian bytes in memory, so tables and objects serve them all. It may
 * use bit 127: products are only reduced modulo z^128 + z^64 + z.
 *
 * A field file defines the type gf127, includes this header, and then defines the functions that
 * are declared here. All of them take constant time, and an output may be one of the inputs. */
#ifndef GLS254_FIELD_CONTRACT_H
#define GLS254_FIELD_CONTRACT_H

#include "primitives/mask.h"
#include "tables/tables.h"

/* c0 + u*c1 */
typedef struct MAY_ALIAS {
    gf127 c0, c1;
} gf;

/* The two 64-bit halves, low one first. */
static inline void gf127_get(uint64_t halves[2], const gf127 *a);
static inline void gf127_set(gf127 *r, uint64_t low, uint64_t high);

static inline void gf127_add(gf127 *r, const gf127 *a, const gf127 *b);

/* a if the condition holds, otherwise 0. */
static inline void gf127_keep(gf127 *r, const gf127 *a, mask condition);

/* a * z^count, for a constant count of 27 or 54. */
static inline void gf127_shift(gf127 *r, const gf127 *a, int count);

static inline void gf127_mul(gf127 *r, const gf127 *a, const gf127 *b);

/* Squares `count` times, at least once. */
static inline void gf127_square(gf127 *r, const gf127 *a, int count);

/* The sum of the rows that the bits of a select. */
static void gf127_linear_map(gf127 *r, const gf127 *a, const bit_matrix rows);

static inline void gf_mul(gf *r, const gf *a, const gf *b);
static inline void gf_square(gf *r, const gf *a);

/* a*b + c*d */
static inline void gf_mul_add(gf *r, const gf *a, const gf *b, const gf *c, const gf *d);

#endif
