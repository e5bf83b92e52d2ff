"""A cocotb test of zbc_pcpi, against a core that gives up as PicoRV32 does."""

import random

import cocotb

from sim.tests.clocking import reset, settle, tick
from sim.tests.reference import LATENCY, OPS, r_type, zbc

PATIENCE = 16  # cycles without an answer or a request to wait


async def offer(dut, word, a, b):
    """The result and its cycle, or None for a trap. pcpi_valid_i is left high."""
    dut.pcpi_valid_i.value, dut.pcpi_insn_i.value = 1, word
    dut.pcpi_rs1_i.value, dut.pcpi_rs2_i.value = a, b
    ignored = 0
    for cycle in range(200):
        await settle()
        ignored = 0 if dut.pcpi_wait_o.value else ignored + 1
        ready = bool(dut.pcpi_ready_o.value)
        assert bool(dut.pcpi_wr_o.value) == ready
        answer = (int(dut.pcpi_rd_o.value), cycle) if ready else None
        await tick(dut)
        if ready or ignored == PATIENCE:
            return answer
    raise AssertionError("the adapter stopped")


@cocotb.test()
async def a_trap_and_then_two_answers_back_to_back(dut):
    rng, xlen = random.Random(5), len(dut.pcpi_rd_o)
    await reset(dut, dut.pcpi_valid_i)
    for foreign in (r_type(0), r_type(4), r_type(1, funct7=1), r_type(1, opcode=0x3B)):
        assert await offer(dut, foreign, 1, 1) is None
        for op in OPS * 2:
            a, b = rng.getrandbits(xlen), rng.getrandbits(xlen)
            assert await offer(dut, r_type(op), a, b) == (zbc(op, a, b, xlen), LATENCY)
        dut.pcpi_valid_i.value = 0
        for _ in range(2 * LATENCY):
            await settle()
            assert not (dut.pcpi_ready_o.value or dut.pcpi_wait_o.value)
            await tick(dut)
