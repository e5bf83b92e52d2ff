"""Runs a unit's gates on thousands of operations at once, one in each bit of an integer."""

from __future__ import annotations

import itertools
import random
from collections import deque

from ..workspace import FlowError
from .circuit import Circuit
from .isa import NAMES, expected

ROUNDS = 24  # operations in each lane, under random handshakes


class Lanes:
    zero = 0

    def __init__(self, count: int) -> None:
        self.count, self.one, self.random = count, (1 << count) - 1, random.Random(1)

    def unknown(self) -> int:
        return self.random.getrandbits(self.count)

    def xor(self, x: int, y: int) -> int:
        return x ^ y

    def choose(self, select: int, if_0: int, if_1: int) -> int:
        return if_0 ^ select & (if_0 ^ if_1)


def to_lanes(values: tuple[int, ...], width: int) -> list[int]:
    """Bit i of value j as bit j of slice i."""
    text = "".join(f"{value:0{width}b}" for value in reversed(values))
    return [int(text[width - 1 - bit :: width], 2) for bit in range(width)]


def from_lane(slices: list[int], lane: int) -> int:
    return sum((bits >> lane & 1) << i for i, bits in enumerate(slices))


def check_vectors(circuit: Circuit, only_zbkc: bool) -> None:
    """Every pair of bits, edge values and random ones. The handshake must be proved already."""
    xlen, rng = len(circuit.inputs["a_i"]), random.Random(2)
    ones = (1 << xlen) - 1
    edges = [0, ones, ones // 3, ones // 15, ones // 255, ones - 1, ones >> 1]
    pairs = [*itertools.product([*edges, *(1 << i for i in range(xlen))], repeat=2)]
    pairs += [(rng.getrandbits(xlen), rng.getrandbits(xlen)) for _ in range(2000)]
    cases = [(op, a, b) for op in NAMES if op != 2 or not only_zbkc for a, b in pairs]
    lanes = Lanes(len(cases))
    columns = list(map(to_lanes, zip(*cases, strict=True), (2, xlen, xlen)))
    columns.append(expected(lanes, *columns))

    def next_round() -> list[list[int]]:
        """The cases in other lanes, so that each follows a different one."""
        turn = rng.randrange(lanes.count)
        return [[(x | x << lanes.count) >> turn & lanes.one for x in column] for column in columns]

    state, waiting, under_way = (
        circuit.reset(lanes),
        deque[list[list[int]]](),
        deque[list[list[int]]](),
    )
    waiting.extend(next_round() for _ in range(ROUNDS))
    while waiting or under_way:
        offer, take = bool(waiting) and rng.random() < 0.7, rng.random() < 0.5
        controls = {"rst_ni": True, "in_valid_i": offer, "out_ready_i": take}
        inputs = {name: [lanes.one * level] for name, level in controls.items()}
        if offer:
            inputs.update(zip(("op_i", "a_i", "b_i"), waiting[0], strict=False))
        outputs, state = circuit.step(lanes, state, inputs)
        if outputs["out_valid_o"][0]:
            case = [*under_way[0], outputs["result_o"]]
            if wrong := max(map(lanes.xor, *case[3:])):
                op, a, b, wanted, got = (from_lane(x, wrong.bit_length() - 1) for x in case)
                raise FlowError(f"{NAMES[op]}({a:#x}, {b:#x}) gives {got:#x}, not {wanted:#x}")
            if take:
                under_way.popleft()
        if offer and outputs["in_ready_o"][0]:
            under_way.append(waiting.popleft())
