"""What the ISA says of Zbc, and what the design under test promises, for the testbenches."""

import os

from vectors.model import clmul

CLMUL, CLMULR, CLMULH = 1, 2, 3  # funct3

# test_cocotb.py sets these. The defaults are those of the RTL.
LATENCY, INTERVAL = int(os.getenv("LATENCY", "2")), int(os.getenv("INTERVAL", "1"))
OPS = (CLMUL, CLMULH) if os.getenv("ONLY_ZBKC") == "1" else (CLMUL, CLMULR, CLMULH)


def zbc(funct3, a, b, xlen):
    shift = {CLMUL: 0, CLMULR: xlen - 1, CLMULH: xlen}[funct3]
    return clmul(a, b) >> shift & 2**xlen - 1


def r_type(funct3, rd=0, rs1=0, rs2=0, funct7=0b0000101, opcode=0x33):
    return funct7 << 25 | rs2 << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | opcode
