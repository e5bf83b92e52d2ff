"""The commands that build and measure: bench, models and kat."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path

from ..flow import report
from ..flow.boards import linux
from ..flow.boards.board import load_board
from ..flow.boards.plan import Plan
from ..flow.boards.run import bench_board
from ..flow.boards.session import SMALL_CORE_ROUNDS
from ..flow.build import Build, variant_files
from ..flow.kat import check_answers
from ..flow.models import report as models_report
from ..flow.models.measure import run_models
from ..flow.models.platforms import PLATFORMS
from ..flow.reports.publish import publish
from ..flow.runner import run_requests
from ..flow.vectors import VERIFYING, read_vectors
from ..flow.workspace import FlowError, Workspace
from .console import CommandError

Command = Callable[[Workspace, argparse.Namespace], int]


def require(extra: str, *modules: str) -> None:
    """Fails at once, rather than after minutes of building, if a package of an extra is missing."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        raise CommandError(
            f"this needs the extra `{extra}` (missing: {', '.join(missing)}); "
            f"in a checkout of gls254, run: pip install '.[{extra}]'"
        )


def finish(parser: argparse.ArgumentParser, command: Command, example: str) -> None:
    def run(options: argparse.Namespace) -> int:
        try:
            return command(Workspace(Path(options.work)), options)
        except FlowError as error:
            raise CommandError(error) from None

    parser.epilog = f"example: gls254 {example}"
    parser.set_defaults(run=run)


def bench_plan(options: argparse.Namespace) -> Plan:
    return Plan(**{option.name: getattr(options, option.name) for option in fields(Plan)})


def bench_command(space: Workspace, options: argparse.Namespace) -> int:
    board = load_board(space, options.board)
    if board.kind == "stm32":
        require("bench", "serial")
    elif board.kind == "fpga":
        require("compare", "rattler", "pythondata_cpu_cv32e40x")
        require("fpga", "serial")
    bench_board(space, board, bench_plan(options))
    return 0


def models_command(space: Workspace, options: argparse.Namespace) -> int:
    names = [options.platform] if options.platform else [*PLATFORMS]
    if "m4" in names:
        require("models", "capstone")
    results, profiles = run_models(space, names, raw=options.raw)
    ops = report.ops_of(results, "cycles")
    for op in options.profile:
        if op not in ops:
            raise FlowError(f"unknown operation {op!r}; the operations are {', '.join(ops)}")
        print(f"\n{models_report.profile(profiles, op)}")
    name = "-".join(filter(None, ["models", options.raw and "raw", options.platform]))
    tables = models_report.raw_ecdh if options.raw else models_report.everything
    publish(space, name, results, tables(results))
    return 0


def kat_command(space: Workspace, options: argparse.Namespace) -> int:
    variants = variant_files(space)
    if options.variant not in ("", *variants):
        known = ", ".join(variants)
        raise FlowError(f"unknown variant {options.variant!r}; the variants are {known}")
    if options.target.startswith("rv"):
        require("compare", "riscv")
    build = Build(space, options.target, options.variant)
    for path in options.vectors or sorted((space.sources / "vectors").glob("*.json")):
        vectors = read_vectors(path)
        print(f"{path.name} on {build.name}", flush=True)
        if build.variant == "verify-only":
            total, vectors = len(vectors), [v for v in vectors if v.request.op in VERIFYING]
            print(f"  this build only verifies, so it runs {len(vectors)} of {total} cases")
            if not vectors:
                raise FlowError(f"{path}: there is no verify case in it")
        replies = run_requests(build, [vector.request for vector in vectors])
        print("\n".join(f"  {line}" for line in check_answers(vectors, replies)))
    return 0


def count(text: str) -> int:
    if not 0 <= int(text) < 2**63:
        raise ValueError(text)
    return int(text)


def positive(text: str) -> int:
    if count(text) == 0:
        raise ValueError(text)
    return int(text)


def name_list(text: str) -> tuple[str, ...]:
    return tuple(text.lower().replace(",", " ").split())


def define_bench(parser: argparse.ArgumentParser) -> None:
    def flags(**meanings: str) -> None:
        for name, meaning in meanings.items():
            parser.add_argument(f"--{name.replace('_', '-')}", action="store_true", help=meaning)

    def values(kind: Callable[[str], object], shown: str, **meanings: str) -> None:
        for name, meaning in meanings.items():
            option, default = f"--{name.replace('_', '-')}", getattr(Plan, name)
            parser.add_argument(option, type=kind, default=default, metavar=shown, help=meaning)

    parser.usage = "%(prog)s [OPTION ...]"
    parser.add_argument("--board", default="host", help="a wrong name lists them all (host)")
    values(str.strip, "USER@NAME", host="run there over ssh; also --ssh-config FILE")
    values(str, "FILE", ssh_config=argparse.SUPPRESS, port="the board's serial port")
    values(str.upper, "NAME", chip=argparse.SUPPRESS)
    flags(
        no_flash="use the firmware that the board has",
        emulate="no board: QEMU, with no times, or RTL (--chip 85F or 45F)",
        quick="only the default backend, crrl and the public calls",
        thorough="add cold caches, GCC and --floor",
        floor=argparse.SUPPRESS,
        timer="measure ns, even where cycles can be had",
    )
    values(
        name_list,
        "A,B",
        only="time only these operations",
        backends="time only these backends",
        peers="time only these other libraries, or none",
    )
    values(
        positive,
        "N",
        processes=f"to take medians over ({linux.PROCESSES} on Linux)",
        rounds=f"in a process ({linux.ROUNDS} on Linux, or else {SMALL_CORE_ROUNDS})",
        keys="in rotation on Linux: 128, 256 and so on (2048)",
        timeout=f"give up after so many seconds of silence ({Plan.timeout})",
    )
    values(count, "N", core="run on this one (the fastest, if they differ)")
    finish(parser, bench_command, "bench --board raspberry-pi-5 --host pi@board.local")


def define_models(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--platform", choices=PLATFORMS, help="only this core")
    parser.add_argument("--raw", action="store_true", help="raw ECDH in place of the public calls")
    parser.add_argument(
        "--profile", action="append", default=[], metavar="OP", help="show its cycles by function"
    )
    finish(parser, models_command, "models --platform m4 --profile sign")


def define_kat(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("vectors", nargs="*", type=Path, help="JSON files (default: ours)")
    parser.add_argument("--target", default="host")
    parser.add_argument("--variant", default="", help="small, verify-only, plain or stand-in")
    finish(parser, kat_command, "kat --target rv32-zbc")
