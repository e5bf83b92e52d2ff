"""The comparison as a bar chart in SVG, each bar divided by where its cycles go."""

from __future__ import annotations

from gls254.flow.cores import CORES
from gls254.flow.profile import PARTS
from gls254.flow.report import MAIN_OPS, paths_of
from gls254.flow.results import Results
from gls254.flow.svg import BOLD, box, picture, text

COLOURS = ("#0072B2", "#56B4E9", "#E69F00", "#000000", "#009E73", "#CC79A7", "#D55E00", "#999999")
SHORT_NAMES = {"zbc": "Zbc"}
WIDTH, LEFT, LONGEST, BAR, TOP = 820, 130, 590, 22, 44


def chart(results: Results) -> str:
    paths, core = list(paths_of(results)), CORES[results.rows[0].platform].title
    pitch = (BAR + 2) * len(paths) + 16
    height = TOP + pitch * len(MAIN_OPS) + 48
    scale = LONGEST / max(results.value(path, op, "cycles") for path in paths for op in MAIN_OPS)
    shapes = [
        text(12, 24, f"Cycles for one call on the {core} (simulated RTL)", BOLD),
    ]
    for group, (op, title) in enumerate(MAIN_OPS.items()):
        top = TOP + pitch * group
        shapes.append(text(12, top + pitch / 2 - 4, title, BOLD))
        for row, path in enumerate(paths):
            x, y = float(LEFT), top + row * (BAR + 2)
            shapes.append(text(x - 6, y + 16, SHORT_NAMES.get(path, path), 'text-anchor="end"'))
            for part, colour in zip(PARTS, COLOURS, strict=True):
                width = scale * results.value(path, op, "cycles", f"profile: {part}")
                shapes.append(box(x, y, width, BAR, colour))
                x += width
            cycles = results.value(path, op, "cycles")
            gain = f", {results.value(paths[0], op, 'cycles') / cycles:.1f} times as fast"
            shapes.append(text(x + 6, y + 16, f"{cycles:,}{gain if row else ''}"))
    for index, (part, colour) in enumerate(zip(PARTS, COLOURS, strict=True)):
        x, y = LEFT + 160 * (index % 4), height - 46 + 20 * (index // 4)
        shapes += [box(x, y, 12, 12, colour), text(x + 17, y + 11, part)]
    return picture(WIDTH, height, shapes)
