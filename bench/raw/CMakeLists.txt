# Raw ECDH and the field's chains, compiled for each of the library's backends with that backend's own flags.
set(library ${PROJECT_SOURCE_DIR}/sw)
get_directory_property(backends DIRECTORY ${library} DEFINITION backends)

add_library(raw_ecdh STATIC dispatch.c)
target_include_directories(raw_ecdh PUBLIC .. $<TARGET_PROPERTY:gls254,INCLUDE_DIRECTORIES>)
target_link_libraries(raw_ecdh PUBLIC gls254 gls254_options)
target_link_options(raw_ecdh INTERFACE -Wl,--gc-sections)

foreach(backend IN LISTS backends)
  add_library(raw_${backend} OBJECT on_backend.c)
  foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
    get_property(own SOURCE ${library}/src/backends/${backend}.c DIRECTORY ${library}
                 PROPERTY ${property})
    set_property(TARGET raw_${backend} PROPERTY ${property}
                 $<TARGET_PROPERTY:gls254,${property}> ${own})
  endforeach()
  target_include_directories(raw_${backend} BEFORE PRIVATE field_only ..)
  target_compile_definitions(raw_${backend} PRIVATE BACKEND_FILE="backends/${backend}.c")
  target_sources(raw_ecdh PRIVATE $<TARGET_OBJECTS:raw_${backend}>)
endforeach()

# A program for the board, and for the tracer. ../tests/test_raw.py writes its requests.
foreach(prefix "" traced_)
  add_executable(${prefix}raw_runner ../tests/raw_runner.c)
  target_link_libraries(${prefix}raw_runner PRIVATE raw_ecdh ${prefix}board)
  target_include_directories(${prefix}raw_runner PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  if(CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(${prefix}raw_runner PRIVATE ${library}/tests/mock_features.c)
    target_link_options(${prefix}raw_runner PRIVATE -Wl,--wrap=getauxval,--wrap=syscall)
  elseif(NOT CMAKE_CROSSCOMPILING)
    target_compile_definitions(${prefix}raw_runner PRIVATE WITH_VALGRIND)
  endif()
endforeach()
