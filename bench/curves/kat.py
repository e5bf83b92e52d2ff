"""The known answers, on every method of every curve."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence

from gls254.flow.workspace import FlowError

from .parameters import Curve
from .runner import Call, Case, Method, Program, Reply

SHOWN = 10  # mismatches for each curve


def known_cases(curve: Curve) -> Iterator[Case]:
    """Each answer as it stands. Two multiples of G also make a case on another point than G."""
    r, chance = curve.r, random.Random(curve.name)
    for answer in curve.answers:
        yield Case(answer.name, "mul", answer.scalar, 1, answer.point, answer.product)
    multiples = [answer for answer in curve.answers if answer.point == curve.generator]
    for base, answer in zip(multiples[-1:] + multiples, multiples, strict=False):
        s, name = answer.scalar, f"{answer.name} from {base.name}"
        yield Case(answer.name, "mulgen", s, 1, curve.generator, answer.product)
        try:
            yield Case(
                name, "mul", s * pow(base.scalar, -1, r) % r, 1, base.product, answer.product
            )
        except ValueError:
            raise FlowError(f"{curve.name!r}: r is not prime") from None
        second = chance.randrange(1, r)
        if first := (s - second * base.scalar) % r:
            yield Case(name, "mul_double", first, second, base.product, answer.product)


def calls_for(methods: Sequence[Method], cases: Sequence[Case]) -> list[Call]:
    return [(method, case) for method in methods for case in cases if case.op == method.op]


def mismatches(calls: Sequence[Call], replies: Sequence[Reply]) -> list[str]:
    return [
        f"{method}, {case.name}: expected {case.answer[0]:#x}, {case.answer[1]:#x}, "
        f"got {reply.point[0]:#x}, {reply.point[1]:#x}"
        for (method, case), reply in zip(calls, replies, strict=True)
        if case.answer is not None and reply.point != case.answer
    ]


def check(programs: Sequence[Program], curves: Mapping[str, Curve]) -> tuple[list[str], set[str]]:
    """A line for each program whose curve is given, and the names of those curves."""
    lines, names, failed = [], set(), False
    for program in programs:
        methods = program.methods()
        if (curve := curves.get(methods[0].curve)) is None:
            continue
        calls = calls_for(methods, list(known_cases(curve)))
        wrong = mismatches(calls, program.run(calls))
        lines.append(
            f"{program.build.target}: {curve.name} ({methods[0].field}), {len(methods)} methods: "
            f"{len(calls) - len(wrong)} right, {len(wrong)} wrong"
        )
        lines += [f"  {line}" for line in wrong[:SHOWN]]
        names.add(curve.name)
        failed |= bool(wrong)
    if failed:
        raise FlowError("\n".join(["the known answers failed", *lines]))
    return lines, names
