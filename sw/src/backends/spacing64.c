/* Integer spacing in portable C, on 64-bit words. */
#define BACKEND gls254_backend_spacing64
#define BACKEND_NAME "spacing64"
#define WORD_BITS 64

#include "primitives/field/spacing.h"

#include "backends/define.h"
