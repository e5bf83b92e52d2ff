/* Written by bench/curves/initialisers.py. */
#define CURVE_NAME "binary254-gls-random"
#define CURVE_R_BITS 253
#define CURVE_R {LIMBS_OF(0x7ec2d0c245f22f4dU), LIMBS_OF(0x81156282ebd5384aU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0x1fffffffffffffffU)}
#define CURVE_A {LIMBS_OF(0x0U), LIMBS_OF(0x0U), LIMBS_OF(0x1U)}
#define CURVE_B {LIMBS_OF(0xf41de74434dc7b1dU), LIMBS_OF(0x4eff9ce7588cd79U)}
#define CURVE_GX {LIMBS_OF(0xd524dc32f7661719U), LIMBS_OF(0x1eb0b14a6fa76863U), LIMBS_OF(0xbc9d4700c7a7e63fU), LIMBS_OF(0x4cb1df364d681c67U)}
#define CURVE_GY {LIMBS_OF(0xe3cf53316e59a14bU), LIMBS_OF(0x5599eb802158d70U), LIMBS_OF(0xfe62aba9fe57b1b9U), LIMBS_OF(0x11c44cc228aad3d6U)}
#define CURVE_DIMENSION 2
#define CURVE_PART_BITS 127
#define CURVE_LATTICE {{{{LIMBS_OF(0x5e36d54530bc46f0U), LIMBS_OF(0x0U), LIMBS_OF(0x2U)}}, {{LIMBS_OF(0xa1c92abacf43b918U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0x1U)}}}, { \
    {{{LIMBS_OF(0xbc6daa8a61788ddU), LIMBS_OF(0x4000000000000000U)}}, {{LIMBS_OF(0xbc6daa8a61788deU), LIMBS_OF(0xc000000000000000U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}}, \
    {{{LIMBS_OF(0xf439255759e87722U), LIMBS_OF(0x3fffffffffffffffU)}}, {{LIMBS_OF(0xbc6daa8a61788ddU), LIMBS_OF(0x4000000000000000U)}}}}}
