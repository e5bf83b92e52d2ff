"""Commands to the benchmark program on any board, and the rows that its answers amount to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median, quantiles
from typing import Literal

from ..build import Build
from ..results import EMULATED, Results, Row
from ..samples import Transcript
from ..size import flash_bytes
from ..workspace import FlowError, progress
from .board import Board
from .plan import Plan

# Sends the words of a command (see bench/bench.h), and gives the lines of the answer as they come.
Ask = Callable[[Sequence[str]], Iterable[str]]

SMALL_CORE_ROUNDS = 16  # of 8 signatures each


@dataclass(frozen=True)
class Names:
    jobs: list[str]
    backends: list[str]  # the library's choice first
    peers: list[str]

    def words(self) -> list[str]:
        return [*self.jobs, *self.backends, *self.peers]


def pick(kind: str, known: Sequence[str], wanted: Sequence[str]) -> list[str]:
    for name in wanted:
        if name not in known:
            raise FlowError(f"no {kind} {name!r} runs here; these do: {', '.join(known)}")
    return [name for name in known if name in wanted or not wanted]


def summary(processes: Sequence[Sequence[float]]) -> tuple[float, float | None]:
    """The median and interquartile range of the processes' medians, or of the one's samples."""
    values = [median(each) for each in processes] if len(processes) > 1 else processes[0]
    digits = 0 if median(values) >= 100 else 3

    def rounded(value: float) -> float:
        return round(value, digits) if digits else round(value)

    if len(values) == 1:
        return rounded(values[0]), None
    low, _, high = quantiles(values, n=4, method="inclusive")
    return rounded(median(values)), rounded(high - low)


@dataclass
class Session:
    """All that has been measured, which stays here if the run then stops."""

    board: Board
    plan: Plan
    run: dict[str, str] = field(default_factory=dict)
    source: Literal["hardware", "rtl", "model"] = "hardware"
    names: Names = field(default_factory=lambda: Names([], [], []))
    series: dict[str | None, list[Transcript]] = field(default_factory=dict)  # by variant
    code_bytes: int = 0  # of all backends
    other_rows: list[Row] = field(default_factory=list)

    def emulated_by(self, emulator: str) -> None:
        self.run[EMULATED], self.source = emulator, "model"

    def choose_names(self, ask: Ask) -> None:
        listed = Transcript().read(ask(["list"])).names
        backends = pick("backend", listed["backend"], self.plan.backends)
        if self.plan.quick and not self.plan.backends:
            backends = backends[:1]
        if self.board.backend and self.board.backend not in listed["backend"]:
            self.run["backend missing"] = f"{self.board.backend}, as the processor cannot run it"
        self.names = Names(pick("job", listed["job"], self.plan.only), backends, listed["peer"])

    def measure(
        self, ask: Ask, processes: int, rounds: int, mode: str = "warm", variant: str | None = None
    ) -> None:
        with progress(f"Measuring ({variant or mode})"):
            for _ in range(processes):
                transcript = Transcript()
                self.series.setdefault(variant, []).append(transcript)
                try:
                    transcript.read(ask([mode, str(rounds), *self.names.words()]))
                finally:
                    self._describe(transcript)

    def _describe(self, transcript: Transcript) -> None:
        if transcript.counter:
            self.run.setdefault("clock", transcript.counter)
        if transcript.notes:
            self.run["notes"] = "; ".join(transcript.notes)
        if transcript.unit == "none":
            self.run["clock"] = "none, so there are no times"
            if EMULATED not in self.run:
                self.emulated_by("it seems so, as the cycle counter stands still")

    def measure_small_core(self, ask: Ask, build: Build) -> None:
        """The whole run of a board that has no system."""
        self.choose_names(ask)
        self.add_build(build)
        rounds = self.plan.rounds or (2 if self.plan.emulate else SMALL_CORE_ROUNDS)
        self.run["samples"] = f"{rounds} rounds, after the known answers"
        self.measure(ask, self.plan.processes or 1, rounds)

    def add_build(self, build: Build) -> None:
        self.code_bytes = flash_bytes(build)
        self.run["compiler"] = build.compiler()

    def times(self, variant: str | None = None) -> list[Row]:
        samples: dict[tuple[str, str, str], list[list[float]]] = defaultdict(list)
        for transcript in self.series.get(variant, []):
            process = defaultdict(list)
            for sample in transcript.samples:
                process[sample.contender, sample.op, transcript.unit].append(sample.per_call)
            for key, values in process.items():
                samples[key].append(values)
        rows = []
        for (who, op, unit), processes in samples.items():
            if unit in ("cycles", "ns") and EMULATED not in self.run:
                value, spread = summary(processes)
                rows.append(
                    Row(
                        self.board.name,
                        who,
                        op,
                        value,
                        "cycles" if unit == "cycles" else "ns",
                        self.source,
                        variant,
                        spread,
                    )
                )
        return rows

    def sizes(self) -> list[Row]:
        deepest: dict[tuple[str, str], int] = {}
        for transcript in self.series.get(None, []):
            for key, size in transcript.stacks.items():
                deepest[key] = max(size, deepest.get(key, 0))
        deepest[self.names.backends[0], "flash"] = self.code_bytes
        return [Row(self.board.name, *key, n, "bytes", self.source) for key, n in deepest.items()]

    def has_measured(self) -> bool:
        return any(each.samples or each.stacks for each in self.series.get(None, []))

    def results(self) -> Results:
        rows = [row for variant in self.series for row in self.times(variant)]
        rows += self.sizes() + self.other_rows
        order = {name: i for i, name in enumerate([*self.names.backends, *self.names.peers])}
        return Results(sorted(rows, key=lambda row: order.get(row.backend, len(order))), self.run)
