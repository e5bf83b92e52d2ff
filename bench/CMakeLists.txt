# The board (clock and printing), which the test programs use too, and the benchmark program.
add_library(board STATIC boards/${GLS254_BOARD}.c print.c)
target_include_directories(board PUBLIC .)
target_link_libraries(board PUBLIC gls254_options $<TARGET_NAME_IF_EXISTS:gls254_runtime>)

add_executable(bench bench.c cases.c ours.c)
target_link_libraries(bench PRIVATE gls254 board)
if(GLS254_BOARD STREQUAL soc)
  target_compile_definitions(bench PRIVATE FEW_SIGNATURES)
endif()

set(GLS254_CRRL "" CACHE FILEPATH "peers/crrl as a static library, to be timed beside us")
if(GLS254_CRRL)
  target_sources(bench PRIVATE peers/crrl/contender.c)
  target_compile_definitions(bench PRIVATE WITH_CRRL)
  target_link_libraries(bench PRIVATE ${GLS254_CRRL} pthread dl m)
endif()
