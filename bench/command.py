"""Times the `gls254` command as whole processes: its start-up, and signing a large file."""

from __future__ import annotations

import os
import platform
import re
import resource
import subprocess
import tempfile
import time
import venv
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import gls254
from gls254.flow import report
from gls254.flow.host.machine import processor
from gls254.flow.reports.publish import publish
from gls254.flow.results import Results, Row
from gls254.flow.workspace import Workspace, progress

SIZE, LARGE_ROUNDS, START_ROUNDS = 5 * 10**9, 3, 101
BUSY = "processor time"

COMMAND = "from gls254.cli import main; assert main() == 0"  # as the script that pip installs
HASHLIB = "import hashlib; print(hashlib.file_digest(open('large', 'rb'), 'blake2s').hexdigest())"
# The figure of wait4() would be at least this parent's, which a child inherits.
SHOW_MEMORY = "; print(open('/proc/self/status').read())"

STARTS = {
    ("python", "start"): ("pass", ""),
    ("command", "help"): (COMMAND, "--help"),
    ("command", "sign_0"): (COMMAND, "sign -k key empty"),
    ("command", "verify_0"): (COMMAND, "verify -p key.pub empty"),
}
LARGE = {
    ("hashlib", "hash_large"): (HASHLIB, ""),
    ("command", "sign_large"): (COMMAND, "sign -k key large"),
    ("command", "verify_large"): (COMMAND, "verify -p key.pub large"),
}


class Run(NamedTuple):
    elapsed: int  # in nanoseconds
    busy: int  # the processor's time, user and system, which other work disturbs less
    output: str


def children_busy() -> int:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return round(1e9 * (usage.ru_utime + usage.ru_stime))


def run(folder: Path, script: str, arguments: str) -> Run:
    env = os.environ | {"PYTHONPATH": str(Path(gls254.__file__).parent.parent)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    command = [str(folder / "venv/bin/python"), "-c", script, *arguments.split()]
    busy, start = children_busy(), time.perf_counter_ns()
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    elapsed = time.perf_counter_ns() - start
    if done.returncode != 0:
        raise RuntimeError(f"{script} {arguments} failed:\n{done.stderr}")
    return Run(elapsed, children_busy() - busy, done.stdout)


def time_rows(name: tuple[str, str], runs: Sequence[Run]) -> list[Row]:
    return [
        Row("host", *name, median(one.elapsed for one in runs), "ns", "hardware"),
        Row("host", *name, median(one.busy for one in runs), "ns", "hardware", BUSY),
    ]


def measure_starts(folder: Path, rounds: int) -> list[Row]:
    (folder / "empty").touch()
    runs = [[run(folder, *job) for job in STARTS.values()] for _ in range(rounds)]
    columns = zip(STARTS, zip(*runs, strict=True), strict=True)
    return [row for name, column in columns for row in time_rows(name, column)]


def measure_large(folder: Path, size: int, rounds: int) -> list[Row]:
    with (folder / "large").open("wb") as file:
        file.truncate(size)
    digest = bytes.fromhex(run(folder, HASHLIB, "").output)  # this also fills the page cache

    runs = [
        [run(folder, script + SHOW_MEMORY, arguments) for script, arguments in LARGE.values()]
        for _ in range(rounds)
    ]
    key, signature = (
        bytes.fromhex(run(folder, COMMAND, f"export --hex {what}").output)
        for what in ("public key.pub", "signature large.sig")
    )
    gls254.PublicKey.from_public_bytes(key).verify_prehashed(signature, "blake2s", digest)

    rows = [Row("host", "file", "large", size, "bytes", "hardware")]
    for name, column in zip(LARGE, zip(*runs, strict=True), strict=True):
        peak = max(int(re.findall(r"VmHWM:\s*(\d+) kB", one.output)[0]) for one in column)
        rows += [*time_rows(name, column), Row("host", *name, 1024 * peak, "bytes", "hardware")]
    return rows


def measure(folder: Path, size: int, large_rounds: int, start_rounds: int) -> Results:
    # An empty environment, so that no package's start-up hook imports anything ahead of us.
    venv.create(folder / "venv", symlinks=True)
    run(folder, COMMAND, "keygen -o key")
    with progress("Timing the command"):
        rows = measure_starts(folder, start_rounds) + measure_large(folder, size, large_rounds)
    method = f"medians of {start_rounds} starts and of {large_rounds} large runs, taken in turns"
    python = f"{platform.python_implementation()} {platform.python_version()}"
    load = f"{os.getloadavg()[0]:.1f} on {os.cpu_count()} cores, of which 1 is this benchmark"
    return Results(
        rows, {"processor": processor(), "python": python, "method": method, "load": load}
    )


def start_table(results: Results) -> str:
    rows = [["ms, on hardware", "elapsed", "over the interpreter", BUSY]]
    bare = results.value("python", "start", "ns")
    for name, (_, arguments) in STARTS.items():
        elapsed, busy = (results.value(*name, "ns", variant) for variant in (None, BUSY))
        label = f"`gls254 {arguments}`" if arguments else "`python -c pass`"
        rows.append([label, *(f"{ns / 1e6:.1f}" for ns in (elapsed, elapsed - bare, busy))])
    return report.table(rows)


def large_table(results: Results) -> str:
    size = results.value("file", "large", "bytes")
    rows = [[f"{size / 1e9:g} GB file, on hardware", "elapsed s", "processor s", "MB/s", "peak MB"]]
    for name, (_, arguments) in LARGE.items():
        elapsed, busy = (results.value(*name, "ns", variant) for variant in (None, BUSY))
        label = f"`gls254 {arguments.split()[0]}`" if arguments else "`hashlib.blake2s`"
        figures = (
            elapsed / 1e9,
            busy / 1e9,
            1e3 * size / elapsed,
            results.value(*name, "bytes") / 1e6,
        )
        rows.append([label, *(f"{figure:.1f}" for figure in figures)])
    return report.table(rows)


def tables(results: Results) -> str:
    return "\n\n".join([report.describe_run(results), start_table(results), large_table(results)])


def main() -> None:
    space = Workspace(Path("build"))
    with tempfile.TemporaryDirectory(dir=space.folder()) as folder:
        results = measure(Path(folder), SIZE, LARGE_ROUNDS, START_ROUNDS)
    publish(space, "command", results, tables(results))


if __name__ == "__main__":
    main()
