"""Generates the RISC-V field kernels in sw/src/kernels, where compilers measurably lose."""
