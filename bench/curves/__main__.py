"""What `make curves` and `make curves-kat` run."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from gls254.flow.reports.publish import publish
from gls254.flow.results import Results
from gls254.flow.store import store
from gls254.flow.workspace import FlowError, Workspace, write_if_changed

from . import initialisers, kat, report
from .chart import chart
from .measure import PLATFORMS, measure
from .parameters import OURS, read_curves
from .prime import assembly
from .runner import curves_build, program_names, programs

# The programs of `m4` run on an emulated Cortex-A7, and there the prime fields use its NEON.
TARGETS = {name: name for name in ("host", "rv32", "rv32-zbc", "rv64", "rv64-zbc")} | {
    "armv7": "m4"
}


def run_kat(space: Workspace, options: argparse.Namespace) -> None:
    ours, curves = options.vectors is None, read_curves(options.vectors or OURS)
    if unknown := sorted(curves.keys() - read_curves().keys()):
        raise FlowError(f"unknown curve {unknown[0]!r}; the curves are {', '.join(read_curves())}")
    for target in options.target or TARGETS:
        build = curves_build(
            space, TARGETS[target], peers=ours and target in ("host", "rv32-zbc", "rv64-zbc")
        )
        names = [name for name in program_names(build) if options.only in name]
        lines = kat.check(programs(build, names), curves, libraries=ours) if names else {}
        if not lines:
            raise FlowError(f"no curve was run on {target}")
        print(*(f"{target}: {line}" for line in lines.values()), sep="\n", flush=True)


def run_timing(space: Workspace, options: argparse.Namespace) -> None:
    path, kept = space.folder("results") / "curves.json", Results([], {})
    if options.platform and path.exists():
        kept = Results.load(path)
    results = measure(space, options.platform or PLATFORMS, options.rounds, kept)
    publish(space, "curves", results, report.summary(results))
    store(path.with_suffix(".svg"), chart(results).encode())


def generate(_space: Workspace, _options: argparse.Namespace) -> None:
    for path, text in (initialisers.generated() | assembly.generated()).items():
        write_if_changed(path, text)


def rounds(text: str) -> int:
    if not 1 <= int(text) <= 200:
        raise argparse.ArgumentTypeError("must be from 1 to 200")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.curves", description=__doc__)
    commands = parser.add_subparsers(required=True)

    check = commands.add_parser("kat", help="run the known answers")
    check.add_argument("vectors", nargs="?", type=Path, help=f"default: {OURS.name}")
    check.add_argument("--target", action="append", choices=TARGETS, help="default: all")
    check.add_argument("--only", default="", help="the programs whose names hold this text")
    check.set_defaults(run=run_kat)

    timing = commands.add_parser("time", help="time every curve")
    timing.add_argument(
        "--platform",
        action="append",
        choices=PLATFORMS,
        help="measure only this, and keep the other rows of curves.json",
    )
    timing.add_argument("--rounds", type=rounds, default=60, help="on the host (default: 60)")
    timing.set_defaults(run=run_timing)

    commands.add_parser("generate", help="rewrite the generated files").set_defaults(run=generate)
    options = parser.parse_args()
    try:
        options.run(Workspace(Path("build")), options)
    except (FlowError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
