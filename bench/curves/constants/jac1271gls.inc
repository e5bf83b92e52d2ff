/* Written by bench/curves/initialisers.py. */
#define CURVE_NAME "jac1271gls"
#define CURVE_R_BITS 254
#define CURVE_R {LIMBS_OF(0xe79156d8ba3caf5U), LIMBS_OF(0x9c5f010948d9d93U), LIMBS_OF(0xfffffffffffffffeU), LIMBS_OF(0x3fffffffffffffffU)}
#define CURVE_A {LIMBS_OF(0xfffffffffffffff6U), LIMBS_OF(0x7fffffffffffffffU), LIMBS_OF(0xfffffffffffffff3U), LIMBS_OF(0x7fffffffffffffffU)}
#define CURVE_B {LIMBS_OF(0x58U), LIMBS_OF(0x0U), LIMBS_OF(0x1e4U)}
#define CURVE_GX {LIMBS_OF(0x1U)}
#define CURVE_GY {LIMBS_OF(0xa3379475f80c1da9U), LIMBS_OF(0xe55a72d57fceb03U), LIMBS_OF(0x6edbcec04b803e52U), LIMBS_OF(0x4113b87dac9e9ec8U)}
#define PSI_CX {LIMBS_OF(0x999999999999999aU), LIMBS_OF(0x1999999999999999U), LIMBS_OF(0xcccccccccccccccdU), LIMBS_OF(0x4cccccccccccccccU)}
#define PSI_CY {LIMBS_OF(0x1afac10f88821962U), LIMBS_OF(0x12b04e814703d49cU), LIMBS_OF(0x6f755142fe73fb62U), LIMBS_OF(0x426b94a2ad451f29U)}
#define CURVE_DIMENSION 2
#define CURVE_PART_BITS 127
#define CURVE_LATTICE {{{{LIMBS_OF(0x8U), LIMBS_OF(0x0U), LIMBS_OF(0x2U)}}, {{LIMBS_OF(0xc813d6b82230e69cU)}}}, { \
    {{{LIMBS_OF(0xfffffffffffffffeU), LIMBS_OF(0x7fffffffffffffffU)}}, {{LIMBS_OF(0xcdfb0a51f773c659U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}}, \
    {{{LIMBS_OF(0x3204f5ae088c39a7U)}}, {{LIMBS_OF(0xfffffffffffffffeU), LIMBS_OF(0x7fffffffffffffffU)}}}}}
