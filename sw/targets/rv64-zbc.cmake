# RV64IMC with Zbc or Zbkc.
set(arch rv64imc)
set(abi lp64)
set(GLS254_BACKENDS rv64_zbc CACHE STRING "")
include(${CMAKE_CURRENT_LIST_DIR}/riscv.inc)
