# For each file ../boards/stm32*.c, a raw image of that name to write at the start of the flash.
add_bench_library(stm32_rows MAIN EXTRA BATCHES RAW FIELD)

file(GLOB boards CONFIGURE_DEPENDS ../boards/stm32*.c)
foreach(board IN LISTS boards)
  cmake_path(GET board STEM name)
  add_executable(${name} ${board} main.c ${PROJECT_SOURCE_DIR}/sim/runtime/memory.c)
  target_link_libraries(${name} PRIVATE stm32_rows)
  target_link_options(${name} PRIVATE -nostdlib -T${CMAKE_CURRENT_SOURCE_DIR}/link.ld
                      -Wl,--gc-sections,--oformat=binary,-Map=$<TARGET_FILE:${name}>.map)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/link.ld)
endforeach()
