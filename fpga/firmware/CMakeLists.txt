# The signer's firmware. It signs with the library's first backend, and benchmarks them all.
enable_language(ASM)
add_bench_library(signer_bench MAIN)
add_executable(signer benchmark.c commands.c forget.S frame.c main.c self_test.c)
target_link_libraries(signer PRIVATE signer_bench gls254 gls254_options gls254_runtime)
