"""A table's figures as bar charts in SVG. Lengths are percentages, so they fit any screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape

from ..results import Row
from .layout import Table, number
from .terminal import plain

COLOURS = 8  # page.css has a class for each
PITCH, BAR_TOP, BAR = 30, 16, 9
LONGEST_LABEL = 28

Bar = tuple[str, int, Row]  # its label and its colour


def html_text(text: str) -> str:
    return escape(plain(text))


def _bar(index: int, bar: Bar, scale: float) -> str:
    label, colour, row = bar
    top, length = index * PITCH, max(row.value, 0)
    short = label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
    shapes = (
        f'<text y="{top + 12}">{html_text(short)}</text>'
        f'<text x="100%" y="{top + 12}" text-anchor="end">{number(row.value)}</text>'
        f'<rect class="c{colour % COLOURS}" y="{top + BAR_TOP}" height="{BAR}" '
        f'width="{100 * length / scale:.2f}%"/>'
    )
    if row.spread:
        low, high = (100 * max(length + side * row.spread, 0) / scale for side in (-1, 1))
        middle = top + BAR_TOP + BAR / 2
        shapes += f'<line x1="{low:.2f}%" x2="{high:.2f}%" y1="{middle}" y2="{middle}"/>'
    return shapes


def _chart(caption: str, bars: Sequence[Bar]) -> str:
    scale = max(max(row.value, 0) + (row.spread or 0) for _, _, row in bars) or 1
    shapes = "".join(_bar(index, bar, scale) for index, bar in enumerate(bars))
    return (
        f"<figure><figcaption>{html_text(caption)}</figcaption>"
        f'<svg role="img" aria-label="Bar chart: {html_text(caption)}" width="100%" '
        f'height="{PITCH * len(bars)}">{shapes}</svg></figure>'
    )


def charts(table: Table) -> Iterator[str]:
    """Operations differ a thousandfold, so each has a chart of its own, whose bars start at zero.
    Where that would leave single bars, each column has one."""
    by_line: dict[str, list[Bar]] = {}
    by_column: dict[str, list[Bar]] = {}
    for label, cells in table.lines:
        for index, (column, cell) in enumerate(zip(table.columns, cells, strict=True)):
            if cell.row:
                by_line.setdefault(label, []).append((column, index, cell.row))
                by_column.setdefault(column, []).append((label, index, cell.row))
    several = any(len(bars) > 1 for bars in by_line.values())
    chosen = by_line if several and table.corner == "op" else by_column
    return (_chart(caption, bars) for caption, bars in chosen.items() if len(bars) > 1)
