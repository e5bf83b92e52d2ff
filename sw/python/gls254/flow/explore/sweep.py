"""Measures design points. Each simulation, synthesis and routing is a job of its own, which is kept
under a hash of all that goes into it. So a sweep runs in parallel, and resumes."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from pathlib import Path

from ..build import Build
from ..compare import Benchmark, measure
from ..fpga.bitstream import route_design
from ..fpga.designs import DESIGNS
from ..fpga.ecp5 import Circuit, route, synthesise, tool_versions
from ..results import Results, Row
from ..rtl import build_harness, harness_programs, soc_sources, verilator_inputs
from ..spike import TARGET_ISA
from ..synthesis import clock_mhz, count_luts, gate_equivalents
from ..tools import CONDA, conda_prefix
from ..workspace import JOBS, Workspace, locked
from .points import Point

PROGRAMS = ("bench", "extra_bench")


def simulation_key(space: Workspace, job: Benchmark) -> str:
    inputs = [*verilator_inputs(space, job.soc), *harness_programs(space, "*.[ch]*"), job.elf]
    contents = [item.read_bytes() if isinstance(item, Path) else item for item in inputs]
    return hashlib.sha256(repr((CONDA["eda"], job.wait_states, contents)).encode()).hexdigest()[:16]


def cycles_once(space: Workspace, job: Benchmark) -> list[Row]:
    folder = space.folder("explore", simulation_key(space, job))
    kept = folder / "cycles.json"
    with locked(folder):
        if not kept.exists():
            rows = measure(space, job, build_harness(space, job.soc))
            cycles = [asdict(row) for row in rows if row.unit == "cycles" and not row.variant]
            kept.with_suffix(".part").write_text(json.dumps(cycles))
            kept.with_suffix(".part").replace(kept)
        return [Row(**row) for row in json.loads(kept.read_bytes())]


def cycle_rows(space: Workspace, point: Point, wait_states: int) -> list[Row]:
    build, isa = Build(space, point.target), TARGET_ISA.get(point.target)
    jobs = (Benchmark(point.soc, build.program(name), isa, False, wait_states) for name in PROGRAMS)
    return [row for job in jobs for row in cycles_once(space, job)]


def unit_rows(space: Workspace, point: Point) -> list[Row]:
    """The unit with its adapter."""
    key, unit = (point.soc.core, point.backend, "unit"), (point.soc.adapter, point.soc.design)
    return [
        Row(*key, count_luts(space, *unit), "luts", "synthesis"),
        Row(*key, round(clock_mhz(space, *unit), 1), "mhz", "synthesis"),
        Row(*key, round(gate_equivalents(space, *unit)), "gates", "synthesis"),
    ]


def soc_rows(space: Workspace, point: Point) -> list[Row]:
    """The wide unit takes long to route, so its figures are those of the board that has it."""
    soc, board = point.soc, DESIGNS["85F"]
    if soc.extra and soc.extra == board.parameters:
        _, routed = route_design(space, board)
    else:
        sources = [*soc_sources(space, soc), space.sources / "rtl/explore/soc_alone.sv"]
        routed = route(
            space, synthesise(space, Circuit(sources, "soc_alone", options=soc.defines()))
        )
    key = (soc.core, point.backend, "soc")
    return [
        Row(*key, routed.luts, "luts", "synthesis"),
        Row(*key, round(routed.mhz, 1), "mhz", "synthesis"),
    ]


def with_time(rows: list[Row]) -> list[Row]:
    """Adds a signature's time at the clock rate of the routed SoC, if there is one."""
    found = {(row.op, row.unit): row for row in rows}
    if ("soc", "mhz") not in found:
        return rows
    sign = found["sign", "cycles"]
    time = round(1000 * sign.value / found["soc", "mhz"].value)
    return [*rows, replace(sign, value=time, unit="ns", source="model")]


def sweep(space: Workspace, points: Sequence[Point], wait_states: int = 0) -> Results:
    conda_prefix(space, "eda")
    pool = ThreadPoolExecutor(JOBS)
    try:
        jobs = [
            [pool.submit(cycle_rows, space, point, wait_states)]
            + ([pool.submit(unit_rows, space, point)] if point.has_unit else [])
            + ([pool.submit(soc_rows, space, point)] if point.soc.xlen == 32 else [])
            for point in points
        ]
        rows = [
            replace(row, variant=point.variant)
            for point, parts in zip(points, jobs, strict=True)
            for row in with_time([row for part in parts for row in part.result()])
        ]
    finally:  # after a failure or an interrupt, no further job starts
        pool.shutdown(cancel_futures=True)
    verilator = CONDA["eda"][0].replace("==", "")
    return Results(
        rows,
        {
            "cycles": f"simulated RTL, RAM with {wait_states} wait states",
            "compiler": Build(space, points[0].target).compiler().partition(" -march")[0],
            "area and clock": "ECP5 85F at speed grade 6, one placement seed",
            "tools": f"{verilator}, {tool_versions()}",
        },
    )
