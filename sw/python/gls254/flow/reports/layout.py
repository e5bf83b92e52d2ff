"""What a report holds, whether it goes to the terminal or into a page."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from ..results import EMULATED, INCOMPLETE, Results, Row

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

SOURCES = {
    "hardware": "measured on hardware",
    "rtl": "simulated RTL",
    "model": "modelled",
    "synthesis": "from synthesis",
}
UNITS = {"luts": "LUTs", "gates": "gate equivalents", "mhz": "MHz"}


@dataclass(frozen=True)
class Cell:
    text: str = ""
    row: Row | None = None  # what a chart draws
    marked: bool = False


@dataclass(frozen=True)
class Table:
    title: str
    corner: str
    columns: Sequence[str]
    lines: Sequence[tuple[str, Sequence[Cell]]]
    detail: bool = False  # a page folds it away


@dataclass(frozen=True)
class Report:
    title: str
    runs: Mapping[str, Results]  # by their labels
    tables: Sequence[Table]
    summary: Sequence[str] = field(default_factory=list)

    def warnings(self) -> list[str]:
        return [
            f"{label}: {text}" for label, results in self.runs.items() for text in warnings(results)
        ]


def warnings(results: Results) -> list[str]:
    meanings = {
        EMULATED: "EMULATED, so there are no times or cycles",
        INCOMPLETE: "INCOMPLETE, so this is only what was measured before it stopped",
    }
    return [f"{text} ({results.run[key]})" for key, text in meanings.items() if key in results.run]


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def figure(row: Row | None) -> Cell:
    if row is None:
        return Cell()
    spread = ""
    if row.spread is not None and row.value:
        spread = f" ±{row.spread / abs(row.value):.1%}"
    timing = {True: "constant time", False: "variable time", None: ""}[row.constant_time]
    remarks = ", ".join(filter(None, ["" if row.variant else row.method, timing]))
    return Cell(number(row.value) + spread + (f" ({remarks})" if remarks else ""), row)


def measure(row: Row) -> str:
    """Such as "cycles, simulated RTL". Instructions and bytes are counted, not modelled."""
    counted = row.source == "model" and row.unit in ("instructions", "bytes")
    source = "counted without hardware" if counted else SOURCES.get(row.source, row.source)
    return f"{UNITS.get(row.unit, row.unit)}, {source}"
