"""Times every method of every curve, and checks each result."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from statistics import fmean, median, quantiles

from gls254.flow.cores import CORES
from gls254.flow.host.machine import processor
from gls254.flow.results import Results, Row
from gls254.flow.rtl import Run, Soc, build_harness
from gls254.flow.tools import CONDA
from gls254.flow.workspace import JOBS, Workspace

from . import kat
from .cases import random_cases
from .parameters import read_curves
from .runner import Call, Method, Program, curves_build, program_names, programs

PLATFORMS = ("cv32e40x", "cva6", "host")
WITHOUT_ZBC = " without Zbc"

SCALARS_ON_A_CORE = 3  # for a variable-time method; a constant-time one needs only one
POOL, CALLS_IN_A_TURN = 32, 8  # on the host. The first call of a turn only warms the caches


def timed(methods: Sequence[Method]) -> list[Method]:
    """GLS254 in Weierstrass form runs the very code of binary254-gls-random."""
    return [method for method in methods if method.curve != "gls254-weierstrass"]


def mark_fastest(rows: Sequence[Row]) -> Iterator[Row]:
    """A curve's fastest method for an operation has no variant."""
    for row in rows:
        rivals = (r for r in rows if (r.backend, r.op) == (row.backend, row.op))
        yield replace(row, variant=None) if row is min(rivals, key=lambda r: r.value) else row


def row_of(platform: str, method: Method, value: float, spread: float | None = None) -> Row:
    return Row(
        platform,
        method.curve,
        method.op,
        round(value),
        "ns" if platform == "host" else "cycles",
        "hardware" if platform == "host" else "rtl",
        variant=method.name,
        spread=spread,
        method=method.name,
        constant_time=method.constant_time,
    )


def on_host(space: Workspace, rounds: int) -> Results:
    """All in one process, taking turns in a new order each round."""
    build, curves = curves_build(space, "host", peers=True), read_curves()
    (program,) = programs(build, ["all_curves"])
    methods = timed(program.methods())
    pools = {name: random_cases(name, curves, POOL) for name in {m.curve for m in methods}}
    chance = random.Random(0)
    calls: list[Call] = []
    for _ in range(rounds):
        for method in chance.sample(methods, len(methods)):
            for cases in chance.sample(pools[method.curve], CALLS_IN_A_TURN):
                calls += kat.calls_for([method], cases)
    times = defaultdict(list)
    for index, reply in enumerate(kat.checked(program, calls)):
        if index % CALLS_IN_A_TURN:
            times[calls[index][0]].append(reply.ticks)

    def row(method: Method) -> Row:
        lower, _, upper = quantiles(times[method])
        return row_of("host", method, median(times[method]), upper - lower)

    sodium = CONDA["libsodium"][0].replace("==", "")
    count = rounds * (CALLS_IN_A_TURN - 1)
    description = f"{processor()}; {build.compiler()}; {sodium}; median of {count} calls"
    return Results(list(mark_fastest(list(map(row, methods)))), {"host": description})


def simulator(space: Workspace, core: str) -> Callable[[Path], str]:
    """A simulation repeats itself exactly, so each image's output is kept for the next run."""
    harness = build_harness(space, Soc(core))
    digest = sha256(harness.read_bytes()).digest()

    def simulate(image: Path) -> str:
        kept = space.folder("curves") / sha256(digest + image.read_bytes()).hexdigest()
        if not kept.exists():
            command = Run(image, max_cycles=10**9).command(harness)
            partial = image.with_suffix(".output")
            partial.write_text(space.run(f"Timing {image.parent.stem} on the {core}", command))
            partial.replace(kept)
        return kept.read_text()

    return simulate


def on_program(core: str, program: Program, simulate: Callable[[Path], str]) -> list[Row]:
    if not (methods := timed(program.methods())):
        return []
    cold = int(core == "cva6")  # which has caches, so a first call is not counted
    pool = random_cases(methods[0].curve, read_curves(), SCALARS_ON_A_CORE + 1)
    plan = {
        m: pool[-cold:] * cold + pool[: 1 if m.constant_time else SCALARS_ON_A_CORE]
        for m in methods
    }
    calls = [call for m in methods for cases in plan[m] for call in kat.calls_for([m], cases)]
    cycles = defaultdict(list)
    for (method, _), reply in zip(
        calls, kat.checked(replace(program, simulate=simulate), calls), strict=True
    ):
        cycles[method].append(reply.ticks)
    return [row_of(core, method, fmean(cycles[method][cold:])) for method in methods]


def on_core(space: Workspace, core: str) -> Results:
    target = f"rv{CORES[core].xlen}"
    build = curves_build(space, f"{target}-zbc", peers=True)
    jobs = programs(build, program_names(build))
    kat.check(jobs, read_curves())
    jobs += programs(curves_build(space, target), ["curve_gls254"])
    simulate = simulator(space, core)
    with ThreadPoolExecutor(JOBS) as pool:
        *parts, spacing = pool.map(lambda program: on_program(core, program, simulate), jobs)
    rows = list(mark_fastest([row for part in parts for row in part]))
    rows += [replace(row, variant=f"{row.method}{WITHOUT_ZBC}") for row in spacing]
    return Results(rows, {core: f"simulated RTL with the Zbc unit; {build.compiler()}"})


def measure(space: Workspace, platforms: Sequence[str], rounds: int, kept: Results) -> Results:
    """The rows of the other platforms are taken from `kept`."""
    rows: list[Row] = []
    run: dict[str, str] = {}
    for platform in PLATFORMS:
        part = kept
        if platform in platforms:
            part = on_host(space, rounds) if platform == "host" else on_core(space, platform)
        rows += [row for row in part.rows if row.platform == platform]
        run |= {key: text for key, text in part.run.items() if key == platform}
    return Results(rows, run)
