#ifndef GLS254_PUBLIC_KEY_H
#define GLS254_PUBLIC_KEY_H

#include "protocol/objects.h"

/* Whether the bytes are a public key: any point but the neutral one. Constant time. */
mask gls254_decode_public_point(element *out, const uint8_t in[32]);

#endif
