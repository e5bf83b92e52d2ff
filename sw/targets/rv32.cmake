# RV32IMC, with integer spacing.
set(arch rv32imc)
set(abi ilp32)
set(GLS254_BACKENDS rv32_spacing CACHE STRING "")
include(${CMAKE_CURRENT_LIST_DIR}/riscv.inc)
