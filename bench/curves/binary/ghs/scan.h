/* Lists the weak curves of one factor f, over the field that the including file has defined.
 *
 * Their b are the squares of products of two elements of V, the kernel of ((x + 1)*f)(s) for
 * s(a) = a^4. Its elements are p(t)(g) + u*q(t)(g), where t squares, g is a fixed element of the
 * subfield, and p and q are polynomials modulo (x + 1)*f. An element's number is p and then q. */
#ifndef BINARY_GHS_SCAN_H
#define BINARY_GHS_SCAN_H

#include "order.h"

enum { MAX_DIMENSION = 8, MAX_ELEMENTS = 1 << 2 * MAX_DIMENSION };

/* polynomial(t)(a) */
static void apply(gf *r, unsigned __int128 polynomial, const gf *a)
{
    gf power = *a;
    gf_set(r, 0, 0);
    for (; polynomial != 0; polynomial >>= 1) {
        if (polynomial & 1)
            gf_add(r, r, &power);
        gf_square(&power, &power);
    }
}

static int degree_of(uint32_t polynomial)
{
    return 31 - __builtin_clz(polynomial);
}

/* A g that (x + 1)*f annuls, and neither of its factors alone. */
static void find_generator(gf *g, const ghs_job *job)
{
    const uint32_t modulus = job->factor << 1 ^ job->factor;
    unsigned __int128 rest = (unsigned __int128)1 << job->degree | 1, cofactor = 0;
    for (int i = job->degree - degree_of(modulus); i >= 0; i--) {
        if (rest >> (i + degree_of(modulus)) & 1) {
            rest ^= (unsigned __int128)modulus << i;
            cofactor |= (unsigned __int128)1 << i;
        }
    }
    /* 1, 1 + z, 1 + z + z^2 and so on have trace 1 and span the subfield, so one of them serves. */
    gf z, one, start;
    gf_set(&z, 2, 0);
    gf_set(&one, 1, 0);
    for (start = one;; gf_mul(&start, &start, &z), gf_add(&start, &start, &one)) {
        gf first, second;
        apply(g, cofactor, &start);
        apply(&first, 3, g);
        apply(&second, job->factor, g);
        if (!gf_is_zero(&first) && !gf_is_zero(&second))
            return;
    }
}

/* The non-zero elements of V, one orbit after another, under squaring and multiplication by u. */
typedef struct {
    gf elements[MAX_ELEMENTS];
    bool starts_orbit[MAX_ELEMENTS];
    uint32_t count;
} orbits;

static void list_orbits(orbits *list, const ghs_job *job)
{
    const uint32_t modulus = job->factor << 1 ^ job->factor;
    const int dimension = degree_of(modulus);
    bool seen[MAX_ELEMENTS] = {false};
    gf g;
    find_generator(&g, job);
    list->count = 0;
    for (uint32_t number = 1; number < 1U << 2 * dimension; number++) {
        uint32_t p = number >> dimension, q = number - (p << dimension);
        while (!seen[p << dimension | q]) {
            for (int turn = 0; turn < 3; turn++) { /* u*(p + u*q) = q + u*(p + q) */
                gf part, *element = &list->elements[list->count];
                list->starts_orbit[list->count++] = (p << dimension | q) == number;
                seen[p << dimension | q] = true;
                apply(element, p, &g);
                apply(&part, q, &g);
                gf_mul_u(&part, &part);
                gf_add(element, element, &part);
                const uint32_t sum = p ^ q;
                p = q;
                q = sum;
            }
            p = (p ^ q) << 1; /* (p + u*q)^2 = x*(p + q) + u*x*q */
            q <<= 1;
            p ^= p >> dimension ? modulus : 0;
            q ^= q >> dimension ? modulus : 0;
        }
    }
}

/* Squaring both elements gives b^2, which has the same order, and u can move from one to the
 * other. So the first is the start of an orbit, and the second is in that orbit or a later one. */
static void scan(ghs_result *result, const ghs_job *job)
{
    static orbits list;
    list_orbits(&list, job);
    *result = (ghs_result){.field = FIELD_NAME};
    for (uint32_t i = 0; i < list.count; i++) {
        for (uint32_t j = i; list.starts_orbit[i] && j < list.count; j++) {
            gf c;
            gf_mul(&c, &list.elements[i], &list.elements[j]);
            result->candidates++;
            if (!has_twos_of(&job->twist_order, &c))
                continue;
            result->multiplied++;
            if (first_point_fits(job, &c) && more_points_fit(job, &c)) {
                result->found = true;
                gf_square(&c, &c);
                gf_encode(result->b, &c);
                return;
            }
        }
    }
}

#endif
