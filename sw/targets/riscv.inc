# Bare-metal RISC-V, for the `arch` and `abi` that a target file sets. The compiler is never told
# about Zbc: only the kernels use it, so both fields are compiled with the same flags.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER riscv64-unknown-elf-gcc)
set(CMAKE_C_FLAGS_INIT "-march=${arch} -mabi=${abi} -mcmodel=medany -ffreestanding")
set(CMAKE_ASM_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(GLS254_BOARD soc)
