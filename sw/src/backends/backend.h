/* What the protocol layer asks of a backend. An output may be one of the inputs. */
#ifndef GLS254_BACKEND_H
#define GLS254_BACKEND_H

#include "primitives/scalar.h"

/* A point's coordinates X, S, Z and T, in the form that all backends share. */
typedef struct MAY_ALIAS {
    uint64_t coordinates[4][4];
} element;

/* Processor features that a backend may need. */
enum { CPU_PCLMUL = 1, CPU_AVX2 = 2 };

typedef struct {
    const char *name;
    const char *strategy;
    unsigned needs;

    /* See point_decode(), point_encode() and verification_sum_var(). */
    mask (*decode)(element *out, const uint8_t in[32]);
    void (*encode)(uint8_t out[32], element *normal, const element *p);
    void (*verification_sum_var)(element *out, const element *q, const scalar *s,
                                 const uint8_t c[16]);

#ifndef GLS254_VERIFY_ONLY
    void (*map)(element *out, const uint8_t in[32]);
    void (*add)(element *out, const element *p, const element *q);
    void (*negate)(element *out, const element *p);
    void (*zeta)(element *out, const element *p);
    void (*double_times)(element *out, const element *p, unsigned count);
    mask (*equal)(const element *p, const element *q);
    void (*mul)(element *out, const element *p, const scalar *k);
    void (*mul_generator)(element *out, const scalar *k);

    /* For tests: a*b, a^2 and 1/a, encoded. The inputs may use all 256 bits. */
    void (*field)(uint8_t out[3][32], const uint8_t a[32], const uint8_t b[32]);
#endif
} backend;

/* The backend in use. */
const backend *gls254_backend(void);

#endif
