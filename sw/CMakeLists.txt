# The library, for every target. sw/targets has a toolchain file for each one that we name.

option(GLS254_VERIFY_ONLY "Leave out everything that handles a secret" OFF)
option(GLS254_PLAIN "Use the paper's strategies, which are slower" OFF)
if(GLS254_VERIFY_ONLY AND CMAKE_SYSTEM_NAME STREQUAL Generic)
  set(boot_loader ON)
endif()
option(GLS254_SMALL "Give up speed for less code, smaller tables and less stack" ${boot_loader})
set(GLS254_BACKENDS "" CACHE STRING "Files in src/backends, fastest first (default: by processor)")

include(CheckSymbolExists)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

check_symbol_exists(__riscv "" GLS254_RISCV)
check_symbol_exists(__x86_64__ "" GLS254_X86_64)

set(backends ${GLS254_BACKENDS})
if(NOT backends)
  check_symbol_exists(__aarch64__ "" GLS254_AARCH64)
  check_symbol_exists(__ARM_NEON "" GLS254_NEON)
  if(GLS254_X86_64)
    set(backends pclmul spacing64 spacing32)
    if(NOT GLS254_SMALL AND NOT GLS254_PLAIN) # which have no tables for lanes
      list(PREPEND backends avx512 vpclmul pclmul_avx2)
    endif()
  elseif(GLS254_AARCH64 AND GLS254_NEON)
    set(backends pmull neon)
  elseif(GLS254_RISCV AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    set(backends u74)
    if(CMAKE_SYSTEM_NAME MATCHES "Linux|Android") # which can be asked about Zbc
      list(PREPEND backends rv64_zbc)
    endif()
  else()
    set(backends spacing32) # see WIDE_MULTIPLY in src/primitives/platform.h
  endif()
endif()

# How our own C is compiled. A build type or an -O in CFLAGS overrides the -O2.
add_library(gls254_options INTERFACE)
target_compile_features(gls254_options INTERFACE c_std_11)
target_compile_options(gls254_options INTERFACE
  -Wall -Wextra -Wshadow -Wconversion -Wundef -ffunction-sections -fdata-sections)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
  set(optimise -O2)
  if(GLS254_SMALL)
    set(optimise -Os)
  endif()
  target_compile_options(gls254_options INTERFACE ${optimise})
endif()

# For results files.
string(JOIN " " compiler ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION} ${CMAKE_BUILD_TYPE}
       ${optimise} ${CMAKE_C_FLAGS})
file(CONFIGURE OUTPUT compiler.txt CONTENT "@compiler@\n" @ONLY)

add_library(gls254 STATIC
  src/backends/cpu.c
  src/backends/dispatch.c
  src/multiply/recode.c
  src/primitives/blake2s.c
  src/primitives/scalar.c
  src/primitives/wipe.c
  src/protocol/batch.c
  src/protocol/error.c
  src/protocol/hash.c
  src/protocol/message.c
  src/protocol/public_key.c
  src/protocol/verify.c
  src/tables/tables.c)
target_include_directories(gls254 PUBLIC include PRIVATE src ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gls254 PRIVATE $<BUILD_INTERFACE:gls254_options>)
target_compile_options(gls254 PRIVATE -ffreestanding)
set_target_properties(gls254 PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  # Left alone, GCC hoists a table scan's loads until it spills.
  target_compile_options(gls254 PRIVATE -fsched-pressure)
endif()

if(CMAKE_C_COMPILER_ID MATCHES Clang AND CMAKE_SYSTEM_NAME STREQUAL Generic)
  # Clang would fill a microcontroller's flash by unrolling loops that we did not ask it to.
  target_compile_options(gls254 PRIVATE -fno-unroll-loops)
endif()

if(UNIX)
  # Lazy binding of memcpy would save registers, secrets and all, below the stack that we wipe.
  target_compile_options(gls254 PRIVATE -fno-plt)
  set_target_properties(gls254 PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(GLS254_VERIFY_ONLY)
  target_compile_definitions(gls254 PUBLIC GLS254_VERIFY_ONLY)
else()
  target_sources(gls254 PRIVATE
    src/protocol/ecdh.c
    src/protocol/hash_to_curve.c
    src/protocol/points.c
    src/protocol/private_key.c
    src/protocol/scalars.c
    src/protocol/sign.c)
endif()
if(GLS254_SMALL)
  target_compile_definitions(gls254 PRIVATE GLS254_SMALL)
endif()
if(GLS254_PLAIN)
  target_compile_definitions(gls254 PRIVATE GLS254_PLAIN)
endif()

# Compilers do poorly on BLAKE2s when they are short of registers or have no rotation.
check_symbol_exists(__thumb2__ "" GLS254_THUMB2)
check_symbol_exists(__riscv_zbb "" GLS254_ZBB)
check_symbol_exists(__riscv_32e "" GLS254_RV32E)
set(compress blake2s_portable.c)
if(GLS254_X86_64)
  set(compress x86/blake2s_tasks.c x86/blake2s_sse2.c x86/blake2s_ssse3.c x86/blake2s_avx2.c
               x86/blake2s_lanes.c)
  set_source_files_properties(src/primitives/x86/blake2s_ssse3.c PROPERTIES COMPILE_OPTIONS -mssse3)
  target_sources(gls254 PRIVATE src/primitives/x86/wipe_stack.c)
elseif(GLS254_THUMB2 AND NOT (GLS254_SMALL AND GLS254_VERIFY_ONLY))
  set(compress blake2s_thumb.S)
elseif(GLS254_RISCV AND NOT (GLS254_ZBB OR GLS254_RV32E OR GLS254_SMALL))
  set(compress blake2s_riscv.S)
endif()
list(TRANSFORM compress PREPEND src/primitives/ OUTPUT_VARIABLE chosen)

foreach(backend IN LISTS backends)
  list(APPEND chosen src/backends/${backend}.c)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/src/kernels/${backend}.S)
    list(APPEND chosen src/kernels/${backend}.S)
  endif()
  string(APPEND backend_list " X(${backend}, part)")
endforeach()
target_sources(gls254 PRIVATE ${chosen})

if(rv32_wide IN_LIST backends)
  target_sources(gls254 PRIVATE src/wide/hash.c src/wide/scalar.c)
  target_compile_definitions(gls254 PUBLIC GLS254_WIDE)
  if(backends STREQUAL rv32_wide)
    target_compile_definitions(gls254 PUBLIC GLS254_WIDE_ALONE)
  endif()
  if(NOT GLS254_RISCV OR CMAKE_SIZEOF_VOID_P EQUAL 8)
    target_sources(gls254 PRIVATE src/wide/twin.c)
  endif()
endif()

list(FILTER chosen INCLUDE REGEX [.]S$)
if(chosen)
  enable_language(ASM)
  # A user's toolchain file may name the processor for C only.
  set_source_files_properties(${chosen} PROPERTIES COMPILE_FLAGS "${CMAKE_C_FLAGS}")
endif()

file(CONFIGURE OUTPUT backends/list.h CONTENT "#define GLS254_BACKENDS(X, part)@backend_list@\n")

include(src/backends/x86.cmake)
