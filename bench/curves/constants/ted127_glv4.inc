/* Written by bench/curves/initialisers.py. */
#define CURVE_NAME "Ted127-glv4"
#define CURVE_R_BITS 251
#define CURVE_R {LIMBS_OF(0xbbab79501be55759U), LIMBS_OF(0x4e0629e4044517f0U), LIMBS_OF(0xfffffffffffffd12U), LIMBS_OF(0x7ffffffffffffffU)}
#define CURVE_A {LIMBS_OF(0xffffffffffffe892U), LIMBS_OF(0x7fffffffffffffffU)}
#define CURVE_D {LIMBS_OF(0xffffffffffffe890U), LIMBS_OF(0x7fffffffffffffffU), LIMBS_OF(0x9a0d29cb29758dcdU), LIMBS_OF(0x57e476b34d697bceU)}
#define CURVE_GX {LIMBS_OF(0x20acd783cf39c8c8U), LIMBS_OF(0x62ae3da8ce47f932U), LIMBS_OF(0x90926bbddd70b56dU), LIMBS_OF(0x5c8a25adc11e4e4bU)}
#define CURVE_GY {LIMBS_OF(0x3369647ca9ea2f08U), LIMBS_OF(0x6aa5c23bf348c63bU), LIMBS_OF(0x8ffd28086767dfe0U), LIMBS_OF(0x12e0f95e0fad264eU)}
#define PHI_ALPHA {LIMBS_OF(0x4d0694e594babb30U), LIMBS_OF(0x6bf23b59a6b4bde7U), LIMBS_OF(0x2U)}
#define PHI_THETA {LIMBS_OF(0x4d0694e594babb30U), LIMBS_OF(0x6bf23b59a6b4bde7U), LIMBS_OF(0xffffffffffffe891U), LIMBS_OF(0x7fffffffffffffffU)}
#define PHI_MU {LIMBS_OF(0x4d0694e594babb2fU), LIMBS_OF(0x6bf23b59a6b4bde7U), LIMBS_OF(0x4d0694e594babb31U), LIMBS_OF(0x6bf23b59a6b4bde7U)}
#define PHI_GAMMA {LIMBS_OF(0x4d0694e594babb31U), LIMBS_OF(0x6bf23b59a6b4bde7U), LIMBS_OF(0x4d0694e594babb2fU), LIMBS_OF(0x6bf23b59a6b4bde7U)}
#define PHI_PHI {LIMBS_OF(0xffffffffffffe892U), LIMBS_OF(0x7fffffffffffffffU), LIMBS_OF(0x1U)}
#define PSI_C {LIMBS_OF(0x1U), LIMBS_OF(0x0U), LIMBS_OF(0x4d0694e594babb30U), LIMBS_OF(0x6bf23b59a6b4bde7U)}
#define CURVE_DIMENSION 4
#define CURVE_PART_BITS 63
#define CURVE_LATTICE {{{{LIMBS_OF(0x104fdf42e7b341c0U), LIMBS_OF(0x2b848a0660e5f099U), LIMBS_OF(0x38befdd225e73d69U)}}, {{LIMBS_OF(0xad8a6e02e9584f71U), LIMBS_OF(0xb4de1439e36bc239U), LIMBS_OF(0xe2383d36fddc7e47U)}}, {{LIMBS_OF(0xe5198ac16f47f765U), LIMBS_OF(0x2b848a0660e62ea6U), LIMBS_OF(0x8bb17c9bd5d1bf2dU), LIMBS_OF(0x1U)}}, {{LIMBS_OF(0x381b43ff75414883U), LIMBS_OF(0xf418d7b95ac8c422U), LIMBS_OF(0xe2383d36fddc7e49U)}}}, { \
    {{{LIMBS_OF(0xe2fbf748979cf5aU)}}, {{LIMBS_OF(0xb242c8c5a58a3851U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}, {{LIMBS_OF(0xc771f0b24088e06dU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}, {{LIMBS_OF(0x152f27ec9afea81cU)}}}, \
    {{{LIMBS_OF(0x388e0f4dbf771f93U)}}, {{LIMBS_OF(0xead0d813650157e4U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}, {{LIMBS_OF(0xe2fbf748979cf5aU)}}, {{LIMBS_OF(0xb242c8c5a58a3851U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}}, \
    {{{LIMBS_OF(0x62ec5f26f5746fcbU)}}, {{LIMBS_OF(0x235ee76124787776U)}}, {{LIMBS_OF(0xc771f0b24088e06eU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}, {{LIMBS_OF(0x152f27ec9afea81cU)}}}, \
    {{{LIMBS_OF(0x388e0f4dbf771f92U)}}, {{LIMBS_OF(0xead0d813650157e4U), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU), LIMBS_OF(0xffffffffffffffffU)}}, {{LIMBS_OF(0x62ec5f26f5746fcbU)}}, {{LIMBS_OF(0x235ee76124787776U)}}}}}
