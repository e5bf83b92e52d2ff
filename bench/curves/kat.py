"""The known answers, on every method of every curve."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from gls254.flow.workspace import FlowError

from .cases import LIBRARIES, known_cases, random_cases
from .parameters import Curve, Point
from .runner import Call, Case, Method, Program, Reply

SHOWN = 10  # mismatches for each curve


def calls_for(methods: Sequence[Method], cases: Iterable[Case]) -> list[Call]:
    return [(method, case) for case in cases for method in methods if case.op == method.op]


def mismatches(calls: Sequence[Call], replies: Sequence[Reply]) -> list[str]:
    """Where a case has no answer, the first reply under its name stands for it."""
    first: dict[tuple[str, str], Point] = {}
    lines = []
    for (method, case), reply in zip(calls, replies, strict=True):
        x, y = case.answer or first.setdefault((method.curve, case.name), reply.point)
        if reply.point != (x, y):
            got = ", ".join(map(hex, reply.point))
            lines.append(f"{method}, {case.name}: expected {x:#x}, {y:#x}, got {got}")
    return lines


def checked(program: Program, calls: Sequence[Call]) -> list[Reply]:
    replies = program.run(calls)
    if wrong := mismatches(calls, replies):
        heading = f"{len(wrong)} of {len(calls)} answers are wrong on {program.build.target}"
        raise FlowError("\n  ".join([heading, *wrong[:SHOWN]]))
    return replies


def check(
    programs: Sequence[Program], curves: Mapping[str, Curve], *, libraries: bool = False
) -> dict[str, str]:
    """A line for each curve that is given and that has a program."""
    lines = {}
    for program in programs:
        methods = program.methods()
        name = methods[0].curve
        if name in curves:
            cases = list(known_cases(curves[name]))
        elif name in LIBRARIES and libraries:
            cases = [case for group in random_cases(name, {}, 2) for case in group]
        else:
            continue
        count = len(checked(program, calls_for(methods, cases)))
        lines[name] = f"{name} ({methods[0].field}): {len(methods)} methods, {count} right"
    return lines
