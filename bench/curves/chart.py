"""Each curve's fastest methods as a bar chart in SVG: a panel for each platform and operation."""

from __future__ import annotations

from collections.abc import Iterator

from bench.chart import COLOURS
from gls254.flow.results import Results
from gls254.flow.svg import BOLD, box, picture, text

from .report import MULTIPLICATIONS, Line, family, lines_of, platforms_of, title

LEFT, PANEL, LONGEST, BAR, PITCH = 170, 250, 160, 9, 26
FAMILIES = {"GLS254": COLOURS[0], "other binary": COLOURS[2], "prime field": COLOURS[4]}
SMALL = 'font-size="10"'


def bars(line: Line, op: str, x: float, y: float, scale: float) -> Iterator[str]:
    """A variable-time method is shown, paler, only where it is the fastest."""
    rows = line.fastest(op)
    for index, row in enumerate(rows):
        top = y + (BAR + 2) * (index + 1 - len(rows) / 2)
        bar = box(x, top, scale * row.value, BAR, FAMILIES[family(row.backend)])
        yield bar if row.constant_time else f'<g opacity="0.4">{bar}</g>'
        label = f"{row.value / 1000:,.{int(row.unit == 'ns')}f}"
        yield text(x + scale * row.value + 4, top + BAR - 1, label, SMALL)


def chart(results: Results) -> str:
    shapes, y = [], 44
    for index, (name, colour) in enumerate(FAMILIES.items()):
        shapes += [box(12 + 120 * index, 12, 12, 12, colour), text(29 + 120 * index, 23, name)]
    shapes.append(text(380, 23, "Solid bars are constant-time, and pale bars are not."))
    for platform in platforms_of(results):
        lines = [
            line for line in lines_of(results, platform) if any(map(line.fastest, MULTIPLICATIONS))
        ]
        unit = "microseconds" if platform == "host" else "thousands of cycles, simulated RTL"
        shapes.append(text(12, y + 10, f"{title(platform)}: {unit}", BOLD))
        rows = [row for line in lines for op in MULTIPLICATIONS for row in line.fastest(op)]
        scale = LONGEST / max(row.value for row in rows)
        for column, name in enumerate(MULTIPLICATIONS.values()):
            shapes.append(text(LEFT + PANEL * column, y + 30, name))
        y += 38
        for line in lines:
            shapes.append(text(LEFT - 8, y + 15, line.label, 'text-anchor="end"'))
            for column, op in enumerate(MULTIPLICATIONS):
                shapes += bars(line, op, LEFT + PANEL * column, y, scale)
            y += PITCH
        y += 20
    return picture(LEFT + PANEL * len(MULTIPLICATIONS) - 30, y, shapes)
