"""The report of one results file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..results import Results, Row
from .layout import Cell, Report, Table, figure, grouped, measure
from .paper import FIELD_OPS, PaperBoard, paper_board

MOST_COLUMNS = 10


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

    def names(kind: str) -> set[str]:
        return {getattr(row, kind) for row in rows}

    split, other = sorted(("variant", "backend"), key=lambda kind: len(names(kind)))
    across, down = sorted((other, "op"), key=lambda kind: len("   ".join(names(kind))))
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


def _beside_paper(rows: Sequence[Row], board: PaperBoard) -> Table:
    """For the first backend. Without a cycle counter, times stand beside the paper's cycles."""
    first = next((row for row in rows if row.unit == "cycles"), rows[0])
    alike = first.unit == "cycles"
    ours = {r.op: r for r in rows if (r.backend, r.unit) == (first.backend, first.unit)}

    def theirs(cycles: int | None) -> Cell:
        cell = figure(replace(first, value=cycles, spread=None) if cycles else None)
        return cell if alike else Cell(cell.text)  # a chart has one unit

    def ratio(op: str) -> Cell:
        return Cell(f"{board.cycles[op] / ours[op].value:.2f}" if ours[op].value else "")

    ops, unit = [op for op in board.cycles if op in ours], "" if alike else ", cycles"
    columns = {f"ours ({first.backend})": [figure(ours[op]) for op in ops]}
    columns[f"paper{unit}"] = [theirs(board.cycles[op]) for op in ops]
    if alike:
        columns["paper / ours"] = [ratio(op) for op in ops]
    if board.ed25519_cycles.keys() & ops:
        columns[f"paper's Ed25519{unit}"] = [theirs(board.ed25519_cycles.get(op)) for op in ops]
    title = f"{first.platform}: {measure(first)}, beside the paper's {board.title} ({board.tables})"
    if set(FIELD_OPS) & set(ops):
        title += (
            ", whose field figures (section 7.2) leave out the call and the saving of registers"
        )
    lines = list(zip(ops, zip(*columns.values(), strict=True), strict=True))
    return Table(title, "op", list(columns), lines)


def paper_tables(results: Results) -> Iterator[Table]:
    timed = (r for r in results.rows if r.variant is None and r.unit in ("cycles", "ns"))
    for platform, rows in grouped(timed, lambda row: row.platform).items():
        if (board := paper_board(results, platform)) and (
            table := _beside_paper(rows, board)
        ).lines:
            yield table


def report(label: str, results: Results) -> Report:
    tables = [*paper_tables(results), *own_tables(results)]
    return Report(label, {label: results}, tables, [] if tables else ["Nothing was measured."])
