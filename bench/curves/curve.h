/* What a comparison curve gives to runner.c: a list of ways to multiply. */
#ifndef CURVES_CURVE_H
#define CURVES_CURVE_H

#include "integer.h"

/* A field element as a reduced little-endian integer. c0 + c1*i and c0 + c1*u are c0 + c1*2^128. */
typedef struct {
    limb v[320 / LIMB_BITS];
} coordinate;

typedef union {
    struct {
        coordinate x, y;
    };
    uint64_t own_form[33]; /* see `import` */
} curve_point;

/* Scalars are from 1 to r - 1. p has order r, and so has the result. */
typedef struct {
    integer k, l;
    uint8_t signature[64];
    curve_point p;
} curve_input;

typedef enum {
    CURVE_MUL,        /* k*p */
    CURVE_MULGEN,     /* k*G */
    CURVE_MUL_DOUBLE, /* k*G + l*p */
    CURVE_SIGN,       /* the message k, under the private key p.x, whose public key is p.y */
    CURVE_VERIFY,     /* the signature of k under the public key p.x: 1 if it is good */
} curve_op;

/* All of `run` is timed: recoding, the table of p, and the way back to affine coordinates. `out`
 * starts as zeros. */
typedef struct {
    const char *name; /* one word */
    curve_op op;
    bool constant_time; /* no branch or address depends on k, l or a private key */
    void (*run)(curve_point *out, const curve_input *in);
} curve_method;

typedef struct {
    const char *name;            /* as in comparison-curves.json */
    const char *field;           /* one word for the arithmetic that this build uses */
    const curve_method *methods; /* ends with one that has no name */
    void (*set_up)(void);        /* fills the tables of G, once and untimed; may be NULL */
    void (*import)(curve_point *p,
                   curve_op op); /* turns p into a library's own type, untimed; may be NULL */
} curve;

#endif
