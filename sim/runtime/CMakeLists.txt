# What a bare-metal program needs on our SoC. The same image runs on Spike.
enable_language(ASM)
add_library(gls254_runtime STATIC start.S memory.c soc.c)
target_include_directories(gls254_runtime PUBLIC .)
target_link_libraries(gls254_runtime PRIVATE gls254_options INTERFACE gcc)
target_link_options(gls254_runtime INTERFACE
  -nostdlib -T${CMAKE_CURRENT_SOURCE_DIR}/link.ld -Wl,--gc-sections,--no-warn-rwx-segments)
set_target_properties(gls254_runtime PROPERTIES
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  INTERFACE_LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/link.ld)
