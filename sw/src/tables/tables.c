#include "tables/tables.h"

/* One cache line for each point, and enough for any vector load. */
#define TABLE _Alignas(64) const

TABLE bit_matrix gls254_table_half_trace = {
#include "tables/half_trace.inc"
};

#ifdef __x86_64__
TABLE bit_matrix gls254_table_square_7 = {
#include "tables/square_7.inc"
};

TABLE bit_matrix gls254_table_square_21 = {
#include "tables/square_21.inc"
};

TABLE bit_matrix gls254_table_square_63 = {
#include "tables/square_63.inc"
};
#endif

#if !defined(GLS254_VERIFY_ONLY) && !defined(GLS254_PLAIN)
TABLE table_point gls254_table_gaussian[43][16] = {
#include "tables/gaussian.inc"
};
#elif !defined(GLS254_VERIFY_ONLY)
TABLE table_point gls254_table_plain[4][16] = {
#include "tables/plain.inc"
};
#endif

TABLE table_point gls254_table_naf[2][64] = {
#include "tables/naf.inc"
};
