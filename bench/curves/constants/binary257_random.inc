/* Written by bench/curves/initialisers.py. */
#define CURVE_NAME "binary257-random"
#define CURVE_R_BITS 256
#define CURVE_R {LIMBS_OF(0x8fba23213e7843b7U), LIMBS_OF(0x21d62e054bd5a796U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}
#define CURVE_A {LIMBS_OF(0x1U)}
#define CURVE_B {LIMBS_OF(0x2d19821f66c2f363U), LIMBS_OF(0xcadd8cc16a51d95eU), LIMBS_OF(0x406ec07ba313a0bfU), LIMBS_OF(0x9e48ebd7be0a9d8U)}
#define CURVE_GX {LIMBS_OF(0x28eb4a54c78fd979U), LIMBS_OF(0xcf71b5a5477be4bbU), LIMBS_OF(0xfaad8ff9c83e9d5cU), LIMBS_OF(0xd5e7a0dcec9808b1U)}
#define CURVE_GY {LIMBS_OF(0x3fd1453517be5af0U), LIMBS_OF(0x4a5e6391829f2463U), LIMBS_OF(0x8c5034628cec0c8bU), LIMBS_OF(0x67f6ed1dc561d77bU)}
#define CURVE_DIMENSION 1
#define CURVE_PART_BITS 256
