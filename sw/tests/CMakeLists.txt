# The programs that the tests and `make kat` run.

add_executable(runner runner.c requests.c)
target_include_directories(runner PRIVATE ../src)
target_link_libraries(runner PRIVATE gls254 board)

add_executable(residue residue.c secret_calls.c)
target_link_libraries(residue PRIVATE gls254 board)

if(GLS254_BOARD STREQUAL soc)
  target_link_options(residue PRIVATE -Wl,--defsym=__stack_size=24K)
else()
  add_executable(taint taint.c secret_calls.c)
  target_link_libraries(taint PRIVATE gls254 gls254_options)

  # The shipped archive, for ctypes.
  file(CONFIGURE OUTPUT empty.c CONTENT "")
  add_library(loadable SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
  target_link_libraries(loadable PRIVATE -Wl,--whole-archive gls254 -Wl,--no-whole-archive)
endif()
