/* Written by bench/curves/initialisers.py. */
#define CURVE_NAME "ted1271gls"
#define CURVE_R_BITS 252
#define CURVE_R {LIMBS_OF(0xce9b68e3b09e01a5U), LIMBS_OF(0xa6261414c0dc87d3U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xfffffffffffffffU)}
#define CURVE_A {LIMBS_OF(0xfffffffffffffffdU), LIMBS_OF(0x7fffffffffffffffU), LIMBS_OF(0xfffffffffffffffeU), LIMBS_OF(0x7fffffffffffffffU)}
#define CURVE_D {LIMBS_OF(0xdaU), LIMBS_OF(0x0U), LIMBS_OF(0x6dU)}
#define CURVE_GX {LIMBS_OF(0xc8d62ae3dcd5aa07U), LIMBS_OF(0x579fdff46d7f3cdbU), LIMBS_OF(0xc805c63dabbde096U), LIMBS_OF(0x2ca155f35fe23ad7U)}
#define CURVE_GY {LIMBS_OF(0x1d607fa3bb9fab5cU), LIMBS_OF(0x68a7a7cd9b1fc85bU), LIMBS_OF(0xc03f656cb529a19cU), LIMBS_OF(0x3e3c677ba90bb4e2U)}
#define PSI_C {LIMBS_OF(0x96a54b277c21f476U), LIMBS_OF(0x260cf396b12ccde7U), LIMBS_OF(0x2d4a964ef843e8ecU), LIMBS_OF(0x4c19e72d62599bcfU)}
#define CURVE_DIMENSION 2
#define CURVE_PART_BITS 126
#define CURVE_LATTICE {{{{LIMBS_OF(0x6U), LIMBS_OF(0x0U), LIMBS_OF(0x4U)}}, {{LIMBS_OF(0x2d2cf00a287a5260U), LIMBS_OF(0x6U)}}}, { \
    {{{LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0x3fffffffffffffffU)}}, {{LIMBS_OF(0x62d2cf00a287a526U)}}}, \
    {{{LIMBS_OF(0x62d2cf00a287a526U)}}, {{LIMBS_OF(0x1U), LIMBS_OF(0xc000000000000000U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}}}}
