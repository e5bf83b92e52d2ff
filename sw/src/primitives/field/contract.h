/* The field contract.
 *
 * GF(2^127) is GF(2)[z] / (z^127 + z^63 + 1), and GF(2^254) adds u with u^2 = u + 1. Tables and
 * objects serve all backends, so they hold the stored form: a gf127 is 16 little-endian bytes, and
 * the gf c0 + u*c1 is c0 and then c1. A gf127 may use bit 127: products are only reduced modulo
 * z^128 + z^64 + z.
 *
 * A field file defines the types gf127 and gf, includes this header, and then defines the functions
 * that are declared here. All of them take constant time, and an output may be one of the inputs.
 * It also defines STEP, for the pieces that point operations are made of: INLINE where elements
 * live in registers, and NOINLINE where they live in memory. One that cannot show an element's bits
 * defines OPAQUE_FIELD, and its own form of each function that would look at them. */
#ifndef GLS254_FIELD_CONTRACT_H
#define GLS254_FIELD_CONTRACT_H

#include "primitives/lane.h"
#include "tables/tables.h"

/* From its two 64-bit halves, in every lane. */
static inline void gf127_set(gf127 *r, uint64_t low, uint64_t high);

static inline void gf127_add(gf127 *r, const gf127 *a, const gf127 *b);
static inline void gf127_mul(gf127 *r, const gf127 *a, const gf127 *b);

/* Squares `count` times, at least once. */
static inline void gf127_square(gf127 *r, const gf127 *a, int count);

#if LANES == 1
/* The two halves, low one first. */
static inline void gf127_get(uint64_t halves[2], const gf127 *a);

/* The image of a under one of the maps in tables.h. */
static void gf127_linear_map(gf127 *r, const gf127 *a, const bit_matrix map);
#endif

/* From the stored form and back, in place. A field file whose gf has its 32 bytes in another order
 * defines OWN_LAYOUT and these two. One whose gf is larger than that defines OWN_STORAGE instead,
 * and its own gf_load() and gf_store(). */
#ifdef OWN_LAYOUT
static inline void gf_import(gf *a);
static inline void gf_export(gf *a);
#else
#define gf_import(a) ((void)(a))
#define gf_export(a) ((void)(a))
#endif

/* a = parts[0] + u*parts[1] */
static inline void gf_split(gf127 parts[2], const gf *a);
static inline void gf_join(gf *r, const gf127 parts[2]);

static inline void gf_add(gf *r, const gf *a, const gf *b);

/* a if the condition holds, otherwise 0. */
static inline void gf_keep(gf *r, const gf *a, lane_mask condition);

/* a^(2^127), which swaps u and u^2. */
static inline void gf_conjugate(gf *r, const gf *a);

static inline void gf_mul_u(gf *r, const gf *a);
static inline void gf_mul_u2(gf *r, const gf *a);

/* a * (1 + z^count), for a constant count of 27 or 54. */
static inline void gf_mul_binomial(gf *r, const gf *a, int count);

static inline void gf_mul(gf *r, const gf *a, const gf *b);
static inline void gf_square(gf *r, const gf *a);

/* a*b + c*d */
static inline void gf_mul_add(gf *r, const gf *a, const gf *b, const gf *c, const gf *d);

#endif
