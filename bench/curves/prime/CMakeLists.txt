# The prime-field curves. RISC-V has generated kernels, 32-bit Arm has armv7.S, and the rest is C.
enable_language(ASM)
add_library(prime_recoding STATIC aligned.c)
target_link_libraries(prime_recoding PUBLIC curves_common)

# The library prime_field_NAME has what a file that includes field.h needs.
function(add_prime_field name)
  set(field prime_field_${name})
  if(GLS254_RISCV AND GLS254_BOARD STREQUAL soc)
    math(EXPR bits "8 * ${CMAKE_SIZEOF_VOID_P}")
    add_library(${field} STATIC kernels/rv${bits}_${name}.S)
    target_compile_definitions(${field} INTERFACE WITH_KERNELS)
  elseif(GLS254_THUMB2)
    # The Cortex-M4's programs run on an emulated Cortex-A7, so they can hold this.
    add_library(${field} STATIC armv7.S)
    target_compile_options(${field} PRIVATE -mcpu=cortex-a7 -mfpu=neon -mfloat-abi=softfp)
    target_compile_definitions(${field} INTERFACE WITH_ARMV7)
  else()
    add_library(${field} INTERFACE)
  endif()
  target_link_libraries(${field} INTERFACE prime_recoding)
endfunction()

function(add_prime_curve name field)
  add_curve(${name} ${name}.c)
  target_link_libraries(curve_${name}_methods PRIVATE prime_field_${field})
endfunction()

add_prime_field(256_189)
add_prime_field(127_1)
add_prime_field(127_5997)

add_prime_curve(jac256189 256_189)
add_prime_curve(ted256189 256_189)
add_prime_curve(jac1271gls 127_1)
add_prime_curve(ted1271gls 127_1)
add_prime_curve(ted127_glv4 127_5997)
