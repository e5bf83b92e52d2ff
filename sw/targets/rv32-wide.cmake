# RV32IMC with the wide unit.
set(arch rv32imc)
set(abi ilp32)
set(GLS254_BACKENDS rv32_wide CACHE STRING "")
include(${CMAKE_CURRENT_LIST_DIR}/riscv.inc)
