"""Results files side by side: which differences from the first one exceed the noise."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..results import Key, Results, Row
from ..workspace import FlowError
from .layout import Cell, Report, Table, figure, grouped, measure
from .paper import paper_board

BEYOND, WITHIN, UNKNOWN, SAME = "beyond noise", "within noise", "noise unknown", "same"
RULE = "A difference is beyond the noise if the two figures' ± ranges do not meet."


def noise(row: Row) -> float | None:
    """Counts and simulations repeat exactly. Clocks and placement do not."""
    if row.spread is not None:
        return row.spread
    timed = row.unit in ("ns", "mhz") or (row.unit, row.source) == ("cycles", "hardware")
    return None if timed else 0


@dataclass(frozen=True)
class Difference:
    before: Row
    after: Row

    @property
    def change(self) -> float | None:
        base = abs(self.before.value)
        return (self.after.value - self.before.value) / base if base else None

    @property
    def verdict(self) -> str:
        gap = abs(self.after.value - self.before.value)
        first, second = noise(self.before), noise(self.after)
        if gap == 0:
            return SAME
        if first is None or second is None:
            return UNKNOWN
        return BEYOND if gap > first + second else WITHIN

    def cell(self) -> Cell:
        shown = self.change is not None and self.verdict != SAME
        change = f"{self.change:+.{1 if abs(self.change or 0) >= 0.001 else 3}%} " if shown else ""
        return Cell(change + self.verdict, marked=self.verdict == BEYOND)


def _stand_ins(base: Results, other: Results) -> Iterator[tuple[Row, Row]]:
    """For each platform of `other` that has a counterpart in `base`: the first row of each.
    The counterpart has its name, or is the same board of the paper, or else both are alone."""
    ours, theirs = ({row.platform: row for row in reversed(r.rows)} for r in (base, other))
    free = {
        board.title: row
        for name, row in ours.items()
        if name not in theirs and (board := paper_board(base, name))
    }
    for name, row in theirs.items():
        board = paper_board(other, name)
        if name in ours:
            yield ours[name], row
        elif board and board.title in free:
            yield free.pop(board.title), row
        elif len(ours) == len(theirs) == 1:
            yield base.rows[0], row


def aligned(base: Results, other: Results) -> tuple[dict[Key, Row], list[str]]:
    """The rows of `other` under the keys that they have in `base`, and what was taken for what.
    Two machines' first backends are their defaults, and match if neither has the other's."""
    ours, theirs = ({row.key[:2] for row in results.rows} for results in (base, other))
    platforms, backends, notes = {}, {}, []
    for mine, row in _stand_ins(base, other):
        platforms[row.platform], backend = mine.platform, row.backend
        if (mine.platform, row.backend) not in ours and (row.platform, mine.backend) not in theirs:
            backends[row.key[:2]] = backend = mine.backend
        if (mine.platform, backend) != row.key[:2]:
            notes.append(f"{row.platform} {row.backend} stands beside {mine.platform} {backend}")

    def key(row: Row) -> Key:
        platform = platforms.get(row.platform, row.platform)
        return platform, backends.get(row.key[:2], row.backend), *row.key[2:]

    return {key(row): row for row in other.rows}, notes


def differences(base: Results, other: Results) -> dict[Row, Difference]:
    """By the rows of `other`."""
    rows, _ = aligned(base, other)
    return {rows[r.key]: Difference(r, rows[r.key]) for r in base.rows if r.key in rows}


def _line(rows: list[Row | None]) -> list[Cell]:
    before, cells = rows[0], [figure(rows[0])]
    for after in rows[1:]:
        cells += [figure(after), Difference(before, after).cell() if before and after else Cell()]
    return cells


def _summary(label: str, base: Results, other: Results) -> str:
    found = differences(base, other)
    counts = Counter(difference.verdict for difference in found.values())
    parts = [
        f"{counts[v]} {v}" for v in (BEYOND, WITHIN, UNKNOWN, SAME) if counts[v] or v == BEYOND
    ]
    if alone := len(base.rows) + len(other.rows) - 2 * len(found):
        parts.append(f"{alone} in only one of the two")
    return f"{label} against #1: {', '.join(parts)}."


def report(files: Sequence[tuple[str, Results]], *, only_beyond: bool = False) -> Report:
    base, *others = (results for _, results in files)
    if not any(differences(base, other) for other in others):
        raise FlowError("the first file has nothing in common with the others")
    tags = [f"#{number}" for number in range(1, len(files) + 1)]
    keyed, summary = [{row.key: row for row in base.rows}], [RULE]
    for tag, other in zip(tags[1:], others, strict=True):
        rows, notes = aligned(base, other)
        keyed.append(rows)
        summary += [*(f"In {tag}, {note}." for note in notes), _summary(tag, base, other)]

    def heading(key: Key) -> tuple[str, bool]:
        measures = dict.fromkeys(measure(rows[key]) for rows in keyed if key in rows)
        return f"{key[0]}, {key[1]}: {' against '.join(measures)}", key[4] is not None

    columns = [tags[0], *(name for tag in tags[1:] for name in (tag, f"{tag} against #1"))]
    tables = []
    keys = dict.fromkeys(key for rows in keyed for key in rows)
    for (title, detail), some in grouped(keys, heading).items():
        lines = [
            (f"{key[2]}, {key[4]}" if detail else key[2], _line([rows.get(key) for rows in keyed]))
            for key in some
        ]
        if only_beyond:
            lines = [line for line in lines if any(cell.marked for cell in line[1])]
        if lines:
            table = Table(title, "op", columns, lines)
            tables.append(
                replace(table, title=f"{title}; variants", detail=True) if detail else table
            )
    runs = {f"{tag} {name}": results for tag, (name, results) in zip(tags, files, strict=True)}
    return Report("Comparison of results", runs, tables, summary)
