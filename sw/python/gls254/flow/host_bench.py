"""The benchmark on this machine, beside crrl."""

from __future__ import annotations

import platform
import re
from collections import defaultdict
from pathlib import Path
from statistics import median

from .build import Build
from .peer import build_crrl
from .results import Results, Row
from .samples import parse_samples
from .workspace import Workspace

# Where memory happens to lie changes a whole process's timings by some percent.
PROCESSES = 5


def processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    text = cpuinfo.read_text() if cpuinfo.exists() else ""
    found = dict(re.findall(r"^(model name|cpu family|model)\s*: (.+)$", text, re.MULTILINE))
    if len(found) < 3:
        return platform.machine()
    return f"{found['model name']} (family {found['cpu family']}, model {found['model']})"


def bench_host(space: Workspace) -> Results:
    build = Build(space, "host", "crrl", {"GLS254_CRRL": build_crrl(space) / "libpeer.a"})
    program = build.program("bench")
    medians = defaultdict(list)
    for process in range(1, PROCESSES + 1):
        times = defaultdict(list)
        output = space.run(f"Benchmarking, process {process} of {PROCESSES}", [program])
        for sample in parse_samples(output, "ns"):
            times[sample.contender, sample.op].append(sample.per_call)
        for key, values in times.items():
            medians[key].append(median(values))
    return Results(
        [Row("host", *key, round(median(v)), "ns", "hardware") for key, v in medians.items()],
        {"processor": processor(), "compiler": build.compiler(), "peer": "crrl 0.9.0, native"},
    )
