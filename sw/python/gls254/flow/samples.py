"""What the benchmark program prints (see bench/bench.h)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from ..commands.console import printable
from .workspace import FlowError

T = TypeVar("T")


@dataclass(frozen=True)
class Sample:
    contender: str
    op: str
    calls: int
    ticks: int
    result: str

    @property
    def per_call(self) -> float:
        return self.ticks / self.calls


@dataclass
class Transcript:
    """The answer to one command. If reading it fails, this still holds what came before."""

    unit: str = ""
    counter: str = ""  # which clock that is, in words
    notes: list[str] = field(default_factory=list)
    names: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by kind
    stacks: dict[tuple[str, str], int] = field(default_factory=dict)
    samples: list[Sample] = field(default_factory=list)

    def _take(self, line: str) -> None:
        match line.split():
            case ["sample", who, op, calls, ticks, result] if self.unit and int(calls) > 0:
                self.samples.append(Sample(who, op, int(calls), int(ticks), result))
            case ["stack", who, op, size]:
                self.stacks[who, op] = int(size)
            case ["clock", unit] if unit in ("cycles", "ns", "instructions", "none"):
                self.unit = unit
            case ["counter", *words]:
                self.counter = " ".join(words)
            case ["note", *words]:
                self.notes.append(" ".join(words))
            case [("backend" | "peer" | "job") as kind, name]:
                self.names[kind].append(name)
            case ["wrong", "result:", *_] | ["error:", *_]:
                raise FlowError(printable(line.strip().removeprefix("error: ")))
            case [_, *_]:
                raise ValueError

    def read(self, lines: Iterable[str]) -> Transcript:
        done = False
        for line in lines:
            done = line == "done"
            try:
                self._take("" if done else line)
            except ValueError:
                raise FlowError(f"the benchmark printed nonsense: {line[:200]!r}") from None
        if not done:
            raise FlowError("the benchmark stopped before its end")
        return self


def parse_samples(output: str, unit: str) -> list[Sample]:
    """The samples of a run that finished, and whose clock counted in this unit."""
    lines = output.splitlines()
    if lines[:1] != [f"clock {unit}"] or lines[-1] != "done" or len(lines) < 3:
        raise FlowError(f"expected a whole benchmark in {unit}, but it printed:\n{output}")
    return Transcript().read(lines).samples


def by_operation(
    samples: Sequence[Sample], measurements: Sequence[T]
) -> dict[tuple[str, str], tuple[int, list[T]]]:
    """For each contender and operation: the calls in all its samples, and their measurements."""
    groups: dict[tuple[str, str], tuple[int, list[T]]] = {}
    for sample, measurement in zip(samples, measurements, strict=True):
        calls, earlier = groups.get((sample.contender, sample.op), (0, []))
        groups[sample.contender, sample.op] = calls + sample.calls, [*earlier, measurement]
    return groups
