/* Written by bench/curves/initialisers.py. */
#define CURVE_NAME "ted256189"
#define CURVE_R_BITS 255
#define CURVE_R {LIMBS_OF(0x9da0c73c6565e08dU), LIMBS_OF(0x304447e4b9c528a5U), LIMBS_OF(0x0U), LIMBS_OF(0x4000000000000000U)}
#define CURVE_A {LIMBS_OF(0xffffffffffffff42U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}
#define CURVE_D {LIMBS_OF(0x166U)}
#define CURVE_GX {LIMBS_OF(0xd2252b7de85823f6U), LIMBS_OF(0x3b98305e9eddd9a3U), LIMBS_OF(0x50af4b6b90dbc38fU), LIMBS_OF(0x49c4332c8794bf7U)}
#define CURVE_GY {LIMBS_OF(0x6af5d0de46689b0fU), LIMBS_OF(0xac933a47240cfaf5U), LIMBS_OF(0xd44bc6062885d2fdU), LIMBS_OF(0x429244592535d467U)}
#define CURVE_DIMENSION 1
#define CURVE_PART_BITS 255
