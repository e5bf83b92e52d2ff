/* All that aws-lc's Curve25519 and its headers ask of a C library. The softcores have none. */
#ifndef CURVES_LIBC_H
#define CURVES_LIBC_H

#include <stddef.h>
#include <stdint.h>

#define assert(condition) ((void)0)
#define abort __builtin_trap
#define memchr __builtin_memchr
#define memcmp __builtin_memcmp
#define memcpy __builtin_memcpy
#define memset __builtin_memset

/* It moves only whole field elements, which are one object or apart. */
#define memmove(to, from, len) ((to) == (from) ? (to) : memcpy(to, from, len))

typedef struct unused_file FILE;

#endif
