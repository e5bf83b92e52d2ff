"""The main job: the benchmark on a simulated core, with integer spacing, Zbc and the wide unit."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from .build import Build, soc_build
from .cores import CORES
from .profile import PARTS, Interval, read_timed_intervals
from .results import Results, Row
from .rtl import MAIN_SOC, WIDE_SOC, Run, Soc, build_harness
from .runner import WIDE_TARGET
from .samples import Sample, by_operation, parse_samples
from .spike import TARGET_ISA, run_spike
from .synthesis import count_luts
from .tools import CONDA, conda_prefix
from .workspace import JOBS, FlowError, Workspace

# Each program, and whether it has the plain strategies. The longest run comes first.
IMAGES = (("bench", True), ("bench", False), ("extra_bench", False))

CYCLE_LIMIT = 10**9  # for each cycle that an access to memory takes


@dataclass(frozen=True)
class Benchmark:
    """One run of bench/bench.c, which times every backend in its image."""

    soc: Soc
    elf: Path
    isa: str | None  # for Spike, or None if that cannot run the image
    plain: bool = False
    wait_states: int = 0


def check_agreement(rtl: list[Sample], intervals: list[Interval], spike: list[Sample]) -> None:
    """The RTL must give Spike's results, and retire as many instructions as Spike executes."""
    for ours, interval, theirs in zip(rtl, intervals, spike, strict=True):
        if (ours.result, interval.instructions) != (theirs.result, theirs.ticks):
            raise FlowError(
                f"the RTL and Spike disagree on {ours.op} with {ours.contender}: "
                f"{ours.result} in {interval.instructions} instructions, "
                f"against {theirs.result} in {theirs.ticks}"
            )


def simulate(space: Workspace, job: Benchmark, harness: Path) -> list[tuple[Sample, Interval]]:
    label = f"Running {job.elf.name}" + (" (plain strategy)" if job.plain else "")
    with TemporaryDirectory(dir=space.folder("sim")) as folder:
        run = Run(
            job.elf,
            profile=Path(folder) / "profile",
            wait_states=job.wait_states,
            max_cycles=CYCLE_LIMIT * (1 + job.wait_states),
        )
        output = space.run(f"{label} on {job.soc.name}", run.command(harness))
        intervals = read_timed_intervals(Path(folder) / "profile")
    samples = parse_samples(output, "cycles")
    if job.isa:
        counts = parse_samples(run_spike(space, job.elf, job.isa, label), "instructions")
        check_agreement(samples, intervals, counts)
    return list(zip(samples, intervals, strict=True))


def measure(space: Workspace, job: Benchmark, harness: Path) -> list[Row]:
    timed = simulate(space, job, harness)
    rows = []
    for (backend, op), (calls, pairs) in by_operation([s for s, _ in timed], timed).items():
        key = (job.soc.core, backend, op)
        cycles = round(sum(sample.ticks for sample, _ in pairs) / calls)
        rows.append(Row(*key, cycles, "cycles", "rtl", "plain" if job.plain else None))
        if not job.plain:
            executed = round(sum(interval.instructions for _, interval in pairs) / calls)
            rows.append(Row(*key, executed, "instructions", "model" if job.isa else "rtl"))
            for part in PARTS:
                cycles = round(sum(interval.cycles[part] for _, interval in pairs) / calls)
                rows.append(Row(*key, cycles, "cycles", "rtl", f"profile: {part}"))
    return rows


def wide_rows(space: Workspace, wait_states: int) -> list[Row]:
    """The unit makes a simulator three times as slow, so only its own path runs with it."""
    harness, build = build_harness(space, WIDE_SOC), Build(space, WIDE_TARGET)
    programs = [build.program(name) for name, plain in IMAGES if not plain]
    jobs = [Benchmark(WIDE_SOC, elf, None, wait_states=wait_states) for elf in programs]
    return [row for job in jobs for row in measure(space, job, harness)]


def area_rows(space: Workspace, soc: Soc) -> list[Row]:
    key = (soc.core, "zbc", "unit")
    whole, alone = (count_luts(space, top, soc.design) for top in (soc.adapter, "zbc_unit"))
    return [
        Row(*key, whole, "luts", "synthesis"),
        Row(*key, alone, "luts", "synthesis", "without adapter"),
    ]


def describe(soc: Soc, wait_states: int) -> dict[str, str]:
    core, design = CORES[soc.core], soc.design
    memory = f"{wait_states} wait state{'s' * (wait_states > 1)}" if wait_states else ""
    return {
        "core": f"{core.title} as simulated RTL, RV{core.xlen}IMC, {core.memory} "
        + (f"with {memory}" if memory else "without wait states"),
        "unit": f"{design.name}, latency {design.latency}, interval {design.interval}",
    }


def compare(space: Workspace, soc: Soc = MAIN_SOC, wait_states: int = 0) -> Results:
    conda_prefix(space, "eda")
    with ThreadPoolExecutor(JOBS) as pool:
        harness = pool.submit(build_harness, space, soc)
        builds = {plain: soc_build(space, plain=plain, xlen=soc.xlen) for plain in (False, True)}
        isa = TARGET_ISA[builds[False].target]
        jobs = [
            Benchmark(soc, builds[plain].program(name), isa, plain, wait_states)
            for name, plain in IMAGES
        ]
        runs = [pool.submit(measure, space, job, harness.result()) for job in jobs]
        runs += [pool.submit(wide_rows, space, wait_states)] if soc == MAIN_SOC else []
        runs.append(pool.submit(area_rows, space, soc))
        rows = [row for run in runs for row in run.result()]
    return Results(
        rows,
        {
            **describe(soc, wait_states),
            "compiler": builds[False].compiler(),
            "tools": ", ".join(CONDA["eda"]).replace("==", ""),
        },
    )
