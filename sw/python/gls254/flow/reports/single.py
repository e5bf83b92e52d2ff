"""The report of one results file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..results import Results, Row
from .layout import Cell, Report, Table, figure, grouped, measure
from .paper import paper_board

MOST_COLUMNS = 8


def _pivot(title: str, rows: Sequence[Row], down: str, across: str) -> Iterator[Table]:
    """A table that would be too wide becomes several."""
    columns = list(grouped(rows, lambda row: str(getattr(row, across))).items())
    for start in range(0, len(columns), MOST_COLUMNS):
        some = dict(columns[start : start + MOST_COLUMNS])
        cells = {(getattr(row, down), name): row for name in some for row in some[name]}
        labels = dict.fromkeys(label for label, _ in cells)
        lines = [(label, [figure(cells.get((label, name))) for name in some]) for label in labels]
        yield Table(title, down, list(some), lines)


def _variants(title: str, rows: Sequence[Row]) -> Iterator[Table]:
    """One table for each backend or each variant, whichever are fewer, with its long side down."""

    def distinct(name: str) -> int:
        return len({getattr(row, name) for row in rows})

    split, other = sorted(("variant", "backend"), key=distinct)
    across, down = sorted((other, "op"), key=distinct)
    for name, some in grouped(rows, lambda row: getattr(row, split)).items():
        yield from _pivot(f"{title}; {name}", some, down, across)


def own_tables(results: Results) -> Iterator[Table]:
    groups = grouped(results.rows, lambda r: (r.platform, measure(r), r.variant is None))
    for (platform, what, shipped), rows in groups.items():
        title = f"{platform}: {what}"
        if shipped:
            yield from _pivot(title, rows, "op", "backend")
        else:
            yield from (replace(table, detail=True) for table in _variants(title, rows))


def paper_tables(results: Results) -> Iterator[Table]:
    """For the first backend. Without a cycle counter, times stand beside the paper's cycles."""
    timed = (r for r in results.rows if r.variant is None and r.unit in ("cycles", "ns"))
    for platform, rows in grouped(timed, lambda row: row.platform).items():
        if not (board := paper_board(results, platform)):
            continue
        first = next((row for row in rows if row.unit == "cycles"), rows[0])
        ours = {r.op: r for r in rows if (r.backend, r.unit) == (first.backend, first.unit)}
        alike = first.unit == "cycles"
        lines = []
        for op, cycles in board.cycles.items():
            if row := ours.get(op):
                theirs = Row(platform, "paper", op, cycles, "cycles", "hardware")
                ratio = Cell(f"{cycles / row.value:.2f}" if row.value else "")
                beside = [figure(theirs), ratio] if alike else [Cell(figure(theirs).text)]
                lines.append((op, [figure(row), *beside]))
        if lines:
            title = (
                f"{platform}: {measure(first)}, beside the paper's {board.title} ({board.tables})"
            )
            columns = ["paper", "paper / ours"] if alike else ["paper, in cycles"]
            yield Table(title, "op", [f"ours ({first.backend})", *columns], lines)


def report(label: str, results: Results) -> Report:
    tables = [*paper_tables(results), *own_tables(results)]
    return Report(label, {label: results}, tables, [] if tables else ["Nothing was measured."])
