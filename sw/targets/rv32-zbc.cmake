# RV32IMC with Zbc or Zbkc.
set(arch rv32imc)
set(abi ilp32)
set(GLS254_BACKENDS rv32_zbc CACHE STRING "")
include(${CMAKE_CURRENT_LIST_DIR}/riscv.inc)
