"""The prime-field curves. Python only generates their RISC-V kernels."""
