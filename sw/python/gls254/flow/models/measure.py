"""The benchmark program under each model, with the stack that it touches and the flash it takes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..build import Build
from ..disassembly import disassemble
from ..results import Results, Row
from ..samples import by_operation, parse_samples
from ..size import flash_bytes
from ..trace import build_tracer, run_traced
from ..workspace import JOBS, Workspace
from .platforms import FALLBACK, PLATFORMS, STOCK
from .timing import cycles_by_function

# For each platform, backend, operation and variant: the cycles of each function in one call.
Profiles = dict[tuple[str, str, str, str | None], dict[str, float]]


def measure(
    tracer: Path, name: str, build: Build, bench: str = "traced_bench"
) -> tuple[list[Row], Profiles]:
    platform, program = PLATFORMS[name], build.program(bench)
    output, traces = run_traced(tracer, build, program, processor=platform.processor)
    samples, instructions = parse_samples(output, "none"), disassemble(build.space, program)
    first = samples[0].contender
    variants = {s.contender: FALLBACK for s in samples} | {first: build.variant or None}

    flash = flash_bytes(build)
    rows = [
        Row(name, build.target, "flash", flash, "bytes", "model", v) for who, v in variants.items()
    ]
    for (who, op), (calls, parts) in by_operation(samples, traces).items():
        executed = round(sum(count for part in parts for _, count in part.blocks) / calls)
        stack = max(part.stack_bytes for part in parts)
        rows.append(Row(name, build.target, op, executed, "instructions", "model", variants[who]))
        rows.append(Row(name, build.target, op, stack, "bytes", "model", variants[who]))

    profiles: Profiles = {}
    for model, labels in ((platform.model, variants), (platform.stock_model, {first: STOCK})):
        if model is None:
            continue
        chosen = [i for i, sample in enumerate(samples) if sample.contender in labels]
        cycles = cycles_by_function(build.space, model, instructions, [traces[i] for i in chosen])
        for (who, op), (calls, shares) in by_operation(
            [samples[i] for i in chosen], cycles
        ).items():
            total: Counter[str] = sum(shares, Counter())
            rows.append(
                Row(
                    name,
                    build.target,
                    op,
                    round(total.total() / calls),
                    "cycles",
                    "model",
                    labels[who],
                )
            )
            profiles[name, who, op, labels[who]] = {f: n / calls for f, n in total.most_common()}
    return rows, profiles


def run_models(space: Workspace, names: Sequence[str], *, raw: bool) -> tuple[Results, Profiles]:
    """The public calls, or else the raw ECDH of bench/raw on each core's default build."""
    tracer, bench = build_tracer(space), "traced_raw_bench" if raw else "traced_bench"
    builds = [
        (name, Build(space, PLATFORMS[name].target, variant))
        for name in names
        for variant in ("", *(() if raw else PLATFORMS[name].builds))
    ]
    with ThreadPoolExecutor(JOBS) as pool:
        measured = list(pool.map(lambda job: measure(tracer, job[0], job[1], bench), builds))
    run = {build.name: build.compiler() for _, build in builds}
    return (
        Results([row for rows, _ in measured for row in rows], run),
        {key: profile for _, profiles in measured for key, profile in profiles.items()},
    )
