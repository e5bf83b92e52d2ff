"""The figures of `make fpga`: area and timing by the tools, and speed on the simulated board."""

from __future__ import annotations

import random
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import gls254

from ...device import Device
from ..results import Results, Row
from ..workspace import JOBS, FlowError, Workspace, progress
from . import ecp5
from .bitstream import build_bitstream
from .designs import Design
from .simulated import PATIENCE, SimulatedBoard, simulated_board


def seconds_per_signature(simulated: SimulatedBoard, board: Device, count: int) -> float:
    """From the host's first request until it has verified the last answer."""
    digests = [random.Random(i).randbytes(32) for i in range(count)]
    start = simulated.seconds()
    signed = sum(1 for _ in board.sign_digests(digests))
    return (simulated.seconds() - start) / signed


def _speed(space: Workspace, design: Design) -> tuple[int, float, float]:
    with (
        simulated_board(space, design) as simulated,
        progress(f"Signing on the simulated {design.chip}"),
        Device(simulated.port, timeout=PATIENCE) as board,
    ):
        board.load_key(gls254.PrivateKey.from_private_bytes(bytes(range(32))))
        alone = seconds_per_signature(simulated, board, 1)
        return board.cycles, alone, seconds_per_signature(simulated, board, design.least_rate)


def judge_rate(design: Design, seconds: float) -> None:
    if seconds * design.least_rate > 1:
        raise FlowError(
            f"the {design.chip} gives {1 / seconds:.0f} signatures a second, "
            f"and must give {design.least_rate}"
        )


def measure(space: Workspace, designs: Sequence[Design]) -> Results:
    with ThreadPoolExecutor(JOBS) as pool:
        bitstreams = list(pool.map(lambda design: build_bitstream(space, design), designs))

    rows = []
    for design, bitstream in zip(designs, bitstreams, strict=True):
        cycles, alone, each = _speed(space, design)
        judge_rate(design, each)

        key, routed = (design.board, design.backend), bitstream.routed
        rows += [
            Row(*key, "soc", routed.luts, "luts", "synthesis"),
            Row(*key, "soc", round(routed.mhz, 1), "mhz", "synthesis"),
            Row(*key, "block_ram", routed.block_rams * 2048, "bytes", "synthesis"),
            Row(*key, "firmware", bitstream.firmware.used, "bytes", "synthesis"),
            Row(*key, "sign_digest", cycles, "cycles", "rtl"),
            Row(*key, "sign_digest", round(alone * 1e9), "ns", "rtl"),
            Row(*key, "sign_digests", round(each * 1e9), "ns", "rtl"),
        ]
    run = {
        "chips": ", ".join(f"{design.backend} on the {design.chip}" for design in designs),
        "tools": f"{ecp5.tool_versions()}; speed grade 6, one placement seed",
        "compiler": designs[0].build(space).compiler(),
        "method": "simulated time at 25 MHz and 1 Mbaud; USB takes 1 ms out and 16 ms back",
    }
    return Results(rows, run)
