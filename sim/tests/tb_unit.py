"""cocotb tests of zbc_unit. test_cocotb.py runs them."""

import itertools
import random
from collections import deque

import cocotb

from sim.tests.clocking import reset, settle, tick
from sim.tests.reference import INTERVAL, LATENCY, OPS, zbc


async def stream(dut, operations, offer=1.0, take=1.0):
    """Checks every result, and returns the latencies seen and the cycles that it all took."""
    rng, xlen = random.Random(1), len(dut.a_i)
    await reset(dut, dut.in_valid_i, dut.out_ready_i)
    waiting, in_flight, latencies, held = deque(operations), deque(), set(), False
    for cycle in range(100 * len(waiting)):
        if not (waiting or in_flight):
            return latencies, cycle
        valid = bool(waiting) and rng.random() < offer
        junk = (rng.choice(OPS), rng.getrandbits(xlen), rng.getrandbits(xlen))
        dut.op_i.value, dut.a_i.value, dut.b_i.value = waiting[0] if valid else junk
        dut.in_valid_i.value = valid
        dut.out_ready_i.value = ready = rng.random() < take
        await settle()

        assert dut.out_valid_o.value or not held, "a result was withdrawn"
        held = dut.out_valid_o.value and not ready
        if dut.out_valid_o.value:
            operation, start = in_flight[0]
            assert int(dut.result_o.value) == zbc(*operation, xlen), operation
            if ready:
                latencies.add(cycle - start)
                in_flight.popleft()
        if valid and dut.in_ready_o.value:
            in_flight.append((waiting.popleft(), cycle))
        await tick(dut)
    raise AssertionError("the unit stopped")


def random_operations(xlen, count):
    rng = random.Random(2)
    return [(rng.choice(OPS), rng.getrandbits(xlen), rng.getrandbits(xlen)) for _ in range(count)]


@cocotb.test()
async def every_pair_of_bits(dut):
    """The product is bilinear, so these pairs determine it."""
    bits = [1 << i for i in range(len(dut.a_i))]
    latencies, _ = await stream(dut, list(itertools.product(OPS, bits, bits)))
    assert latencies == {LATENCY}


@cocotb.test()
async def full_rate_at_a_fixed_latency(dut):
    xlen = len(dut.a_i)
    ones = 2**xlen - 1
    edges = [0, 1, ones, ones // 3, ones // 15, ones - 1, ones >> 1]
    operations = [*itertools.product(OPS, edges, edges), *random_operations(xlen, 500)]
    cycles = (len(operations) - 1) * INTERVAL + LATENCY + 1
    assert await stream(dut, operations) == ({LATENCY}, cycles)


@cocotb.test()
@cocotb.parametrize(offer=[0.3, 1.0], take=[0.2, 0.7])
async def back_pressure(dut, offer, take):
    latencies, _ = await stream(dut, random_operations(len(dut.a_i), 200), offer, take)
    assert min(latencies) == LATENCY < max(latencies)
