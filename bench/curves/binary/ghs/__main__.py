"""Checks that no curve which is open to the generalised GHS attack has GLS254's order. The status
is 0 if none has, 1 if one has, and 2 if the check could not be made."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from bench.curves.parameters import read_curves
from gls254.flow.build import Build
from gls254.flow.workspace import FlowError, Workspace

from . import Scan, Subject, scans

# Weak curves of twice a prime order, whose b were built and whose points were counted in PARI/GP.
CONTROLS = {
    # b = 0x1cb9f854 + 0x601b322e*u, of the last factor
    31: Subject("the control", 31, 0x3FFFFFFF9B4EA602),
    # b = 0x30748066f766b072c30ac4c26ba74 + 0x1031504111f24d8002e2c3f762606a0*u, of genus 127
    127: Subject(
        "the control", 127, 0x3FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFD98FE7A6A87B6A5C43FBCEF1FEC65102
    ),
}
SMALL = Subject("the GLS curve with b = 1 + z^53", 31, 0x3FFFFFFF47CC5E6A)
NAMES = {"gls254": "gls254-weierstrass", "binary254-gls-random": "binary254-gls-random"}


def number(text: str) -> int:
    return int(text, 0)


def choose(arguments: list[str] | None) -> Subject:
    parser = argparse.ArgumentParser(prog="make ghs ARGS=...", description=__doc__)
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--curve", type=str.lower, choices=NAMES, help="default: gls254")
    group.add_argument("--order", type=number, help="of another curve, in decimal or after 0x")
    parser.add_argument("--quick", action="store_true", help="over GF(2^62), not GF(2^254)")
    options = parser.parse_args(arguments)
    if options.quick and options.curve:
        parser.error(f"{options.curve} is over GF(2^254), so --quick cannot check it")
    if options.order is not None:
        return Subject("the given order", 31 if options.quick else 127, options.order)
    name = options.curve or "gls254"
    return SMALL if options.quick else Subject(name, 127, 2 * read_curves()[NAMES[name]].r)


def passes(space: Workspace, program: Path, subject: Subject) -> bool:
    print(f"{subject.name}: order {subject.order:#x} over {subject.field}", flush=True)
    done: list[Scan] = []
    for scan in scans(space, program, subject):
        done.append(scan)
        print(f"  factor {scan.factor:#x}: {scan.candidates:,} curves", flush=True)
        if b := scan.weak_b:
            print(
                f"{subject.name} is FLAGGED: the weak curve with b = {b.x0:#x} + {b.x1:#x}*u fits"
            )
            return False
    print(
        f"{subject.name} passes: none of {sum(scan.candidates for scan in done):,} weak curves has "
        f"its order ({sum(scan.multiplied for scan in done):,} took a multiplication; "
        f"field: {done[0].arithmetic})"
    )
    return True


def main(arguments: list[str] | None = None) -> int:
    try:
        subject = choose(arguments)
        space = Workspace(Path("build"))
        program = Build(space, "host").program("ghs")
        if passes(space, program, CONTROLS[subject.degree]):
            raise FlowError("the control was not flagged, so the check does not work here")
        return 0 if passes(space, program, subject) else 1
    except FlowError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
