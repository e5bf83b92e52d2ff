# The programs that the tests and `make kat` run.

function(add_test_program name board)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ../src)
  target_link_libraries(${name} PRIVATE gls254 ${board})
  if(CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(${name} PRIVATE mock_features.c)
    target_link_options(${name} PRIVATE -Wl,--wrap=getauxval,--wrap=syscall)
  endif()
endfunction()

set(runner runner.c requests.c batch_requests.c)
add_test_program(runner board ${runner})
add_test_program(residue board residue.c secret_calls.c)
if(GLS254_BOARD STREQUAL soc)
  target_link_options(residue PRIVATE -Wl,--defsym=__stack_size=24K)
  if(GLS254_BACKENDS STREQUAL rv32_wide) # which needs little stack, and runs on the slow RTL
    target_compile_definitions(residue PRIVATE DEPTH_KB=4)
  endif()
endif()

if(CMAKE_CROSSCOMPILING)
  add_test_program(traced_runner traced_board ${runner})
  add_test_program(traced_secrets traced_board traces.c secret_calls.c)

  # test_convention.py fills this folder, with the kernels renamed and a list of their routines.
  enable_language(ASM)
  set(renamed ${PROJECT_BINARY_DIR}/convention)
  add_test_program(traced_convention "traced_board;${renamed}/kernels.a;gls254"
                   ${runner} convention.S)
  target_include_directories(traced_convention PRIVATE ${renamed})
else()
  add_test_program(taint gls254_options taint.c secret_calls.c)

  # The shipped archive, for ctypes.
  file(CONFIGURE OUTPUT empty.c CONTENT "")
  add_library(loadable SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
  target_link_libraries(loadable PRIVATE -Wl,--whole-archive gls254 -Wl,--no-whole-archive)
endif()
