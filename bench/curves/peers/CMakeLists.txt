# Libraries, through their public calls.
add_curve(gls254 gls254.c)
target_link_libraries(curve_gls254_methods PRIVATE gls254)

# Curve25519, if runner.py has named its library: libsodium here, and aws-lc's C on the softcores.
set(GLS254_AWS_LC_SOURCE "" CACHE PATH "The folder of the crate aws-lc-sys")
if(NOT CMAKE_CROSSCOMPILING AND EXISTS "${GLS254_LIBSODIUM}")
  add_library(curve25519 STATIC libsodium.c)
  target_link_libraries(curve25519 PRIVATE curves_common ${GLS254_LIBSODIUM})
elseif(GLS254_BOARD STREQUAL soc AND EXISTS "${GLS254_AWS_LC_SOURCE}")
  set(crypto ${GLS254_AWS_LC_SOURCE}/aws-lc/crypto)
  add_library(curve25519 STATIC aws_lc.c ${crypto}/fipsmodule/curve25519/curve25519.c
              ${crypto}/fipsmodule/sha/sha512.c)
  foreach(header assert errno inttypes stdio stdlib string sys/types time)
    file(CONFIGURE OUTPUT libc/${header}.h CONTENT "#include \"peers/libc.h\"\n")
  endforeach()
  target_include_directories(curve25519 SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/libc ${crypto}
                             ${crypto}/../include ${GLS254_AWS_LC_SOURCE}/include)
  target_compile_definitions(curve25519 PRIVATE OPENSSL_NO_ASM
                             OPENSSL_NO_THREADS_CORRUPT_MEMORY_AND_LEAK_SECRETS_IF_THREADED)
  target_compile_options(curve25519 PRIVATE -w -include fipsmodule/service_indicator/internal.h)
  target_link_libraries(curve25519 PRIVATE curves_common)
endif()

if(TARGET curve25519)
  foreach(name x25519 ed25519)
    add_library(curve_${name}_methods ALIAS curve25519)
    add_curve_programs(${name})
  endforeach()
endif()
