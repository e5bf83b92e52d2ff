"""What `make curves` and `make curves-kat` run."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from gls254.flow.workspace import FlowError, Workspace, write_if_changed

from . import initialisers, kat
from .libraries import library_curves
from .parameters import read_curves
from .prime import assembly
from .runner import curves_build, program_names, programs

TARGETS = ("host", "rv32", "rv32-zbc", "rv64", "rv64-zbc", "m4")


def run_kat(space: Workspace, options: argparse.Namespace) -> None:
    curves = read_curves() | library_curves(space)
    curves = read_curves(options.vectors) if options.vectors else curves
    for target in options.target or TARGETS:
        build = curves_build(space, target)
        names = [name for name in program_names(build) if options.only in name]
        print(*kat.check(programs(build, names), curves)[0], sep="\n", flush=True)


def generate(_space: Workspace, _options: argparse.Namespace) -> None:
    for path, text in (initialisers.generated() | assembly.generated()).items():
        write_if_changed(path, text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.curves", description=__doc__)
    commands = parser.add_subparsers(required=True)
    check = commands.add_parser("kat", help="run the known answers")
    check.add_argument("vectors", nargs="?", type=Path)
    check.add_argument("--target", action="append", choices=TARGETS, help="default: all")
    check.add_argument("--only", default="", help="the programs whose names hold this text")
    check.set_defaults(run=run_kat)
    commands.add_parser("generate", help="rewrite the generated files").set_defaults(run=generate)
    options = parser.parse_args()
    try:
        options.run(Workspace(Path("build")), options)
    except FlowError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
