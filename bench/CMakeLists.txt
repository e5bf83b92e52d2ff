# Boards (clock and printing), which the test programs use too, and the benchmark program. Programs
# whose names start with "traced_" run in QEMU, under the tracer.
function(add_board prefix file)
  add_library(${prefix}board STATIC boards/${file}.c print.c)
  target_include_directories(${prefix}board PUBLIC .)
  target_link_libraries(${prefix}board PUBLIC gls254_options)
  if(file STREQUAL soc)
    target_link_libraries(${prefix}board PUBLIC gls254_runtime)
    target_compile_definitions(${prefix}board PUBLIC ON_SOC)
  else()
    target_link_libraries(${prefix}board PUBLIC $<TARGET_NAME_IF_EXISTS:qemu_runtime>)
  endif()
endfunction()

function(add_bench name board)
  add_executable(${name} bench.c cases.c ours.c)
  target_link_libraries(${name} PRIVATE gls254 ${board})
  target_compile_definitions(${name} PRIVATE ${ARGN})
endfunction()

add_board("" ${GLS254_BOARD})
add_board(traced_ traced)

add_bench(traced_bench traced_board FEW_SIGNATURES)
if(GLS254_BOARD STREQUAL soc)
  add_bench(bench board FEW_SIGNATURES WITH_EXTRA=0)
  add_bench(extra_bench board FEW_SIGNATURES WITH_MAIN=0)
elseif(GLS254_BOARD STREQUAL host)
  add_bench(bench board)
endif()

add_executable(footprint footprint.c)
target_link_libraries(footprint PRIVATE gls254 traced_board)
target_link_options(footprint PRIVATE -Wl,--gc-sections,-Map=$<TARGET_FILE:footprint>.map)

add_subdirectory(curves)
add_subdirectory(raw)

if(NOT CMAKE_CROSSCOMPILING)
  add_library(tracer MODULE tracer.c)
  target_link_libraries(tracer PRIVATE gls254_options)
  add_subdirectory(host)
endif()
