# Boards (clock and printing), which the test programs use too, and the benchmark. Programs whose
# names start with "traced_" run in QEMU, under the tracer.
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

# The benchmark with those groups of rows (rows.h), but with neither a board nor a main().
function(add_bench_library name)
  set(sources cases.c command.c jobs.c method.c ours.c plan.c print.c stack.c work.c)
  list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/)
  list(TRANSFORM ARGN PREPEND WITH_ OUTPUT_VARIABLE rows)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  target_compile_definitions(${name} PUBLIC ${rows})
  target_link_libraries(${name} PUBLIC gls254 gls254_options)
  if(RAW IN_LIST ARGN OR FIELD IN_LIST ARGN)
    target_link_libraries(${name} PUBLIC raw_ecdh)
  endif()
endfunction()

# The benchmark of a simulated or modelled core.
function(add_bench name board)
  add_bench_library(${name}_rows ${ARGN})
  add_executable(${name} bench.c)
  target_link_libraries(${name} PRIVATE ${name}_rows ${board})
endfunction()

add_board("" ${GLS254_BOARD})
add_board(traced_ traced)

add_bench(traced_bench traced_board MAIN EXTRA)
add_bench(traced_raw_bench traced_board RAW)
if(GLS254_BOARD STREQUAL soc) # whose RAM has no room for all rows on all its backends
  add_bench(bench board MAIN)
  add_bench(extra_bench board EXTRA)
  add_bench(raw_bench board RAW FIELD)
elseif(GLS254_BOARD STREQUAL host)
  add_subdirectory(host)
elseif(CMAKE_C_FLAGS MATCHES cortex-m)
  add_subdirectory(stm32)
endif()

add_executable(footprint footprint.c)
target_link_libraries(footprint PRIVATE gls254 traced_board)
target_link_options(footprint PRIVATE -Wl,--gc-sections,-Map=$<TARGET_FILE:footprint>.map)

add_subdirectory(curves)
add_subdirectory(raw)

if(NOT CMAKE_CROSSCOMPILING)
  add_library(tracer MODULE tracer.c)
  target_link_libraries(tracer PRIVATE gls254_options)
endif()
