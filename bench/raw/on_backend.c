/* Raw ECDH and the field's chains on one backend's field, which it takes from that backend's own
 * file. */
#define GLS254_PLAIN 1 /* of the strategies, 1DT needs only that one's table entries */

#include BACKEND_FILE // NOLINT(bugprone-suspicious-include)

#include "backends/strategies.h" /* first, as the layers read its macros */

#include "backends/stored_point.h"
#include "point/encoding.h"
#include "raw/chains.h"
#include "raw/coordinates.h"
#include "raw/one_dimension.h"
#include "raw/raw_ecdh.h"
#include "raw/two_dimensions.h"

/* The shipped code, as gls254_point_mul() reaches it. */
static void library_product(point *p, const scalar *k)
{
    element stored;
    store_point(&stored, p);
    gls254_curve_mul(&stored, &stored, NULL, k);
    load_point(p, &stored);
}

bool OWN(raw_ecdh)(raw_method method, uint8_t out[64], const uint8_t in[64], const uint8_t k[32])
{
    point p;
    scalar n;
    const mask valid = raw_decode(&p, in) & gls254_mod_decode(&n, k);
    switch (method) {
    case RAW_1DT_3:
        product_1dt(&p, &n, 3);
        break;
    case RAW_1DT_4:
        product_1dt(&p, &n, 4);
        break;
    case RAW_1DT_5:
        product_1dt(&p, &n, 5);
        break;
    case RAW_2DT_2:
        product_2dt(&p, &n, 2);
        break;
    case RAW_2DT_3:
        product_2dt(&p, &n, 3);
        break;
    default:
        library_product(&p, &n);
    }
    raw_encode(out, &p);
    select_or_fill(out, valid, out, 0, 64);
    return valid & 1;
}

bool OWN(raw_from_encoding)(uint8_t out[64], const uint8_t in[32])
{
    point p;
    const mask valid = point_decode(&p, in);
    raw_encode(out, &p);
    return valid & 1;
}

void OWN(field_chain)(field_operation op, uint8_t out[32], const uint8_t a[32], const uint8_t b[32])
{
    gf x, y;
    (void)gf_decode(&x, a);
    (void)gf_decode(&y, b);
    run_chain(op, &x, &y);
    gf_encode(out, &x);
}
