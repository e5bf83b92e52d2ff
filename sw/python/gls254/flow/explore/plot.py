"""Cycles against area as SVG: a panel for each core, with both axes logarithmic."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import log

from ..cores import CORES
from ..results import Results
from ..svg import BOLD, circle, line, picture, text
from .frontier import Option, frontier, options_by_core, recommended

WIDTH, PANEL, TOP, LEFT, RIGHT = 820, 290, 64, 70, 790
BLUE, ORANGE, GREY, LIGHT = "#0072B2", "#D55E00", "#666666", "#E4E4E4"
MIDDLE, END = 'text-anchor="middle"', 'text-anchor="end"'
LETTER, LINE = 7, 14  # the room that a label takes

Box = tuple[float, float, float]  # the left and right ends of a label, and its baseline


@dataclass(frozen=True)
class Axis:
    least: float
    most: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = log(max(value, self.least) / self.least) / log(self.most / self.least)
        return self.start + share * (self.end - self.start)

    def ticks(self) -> list[int]:
        steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
        return [step for step in steps if self.least <= step <= self.most]


def label(x: float, y: float, words: str, taken: list[Box]) -> str:
    """At the first place around its point where it covers nothing."""
    width = LETTER * len(words)
    places = [
        (left, left + width, y + rise)
        for far in (0, LINE, 2 * LINE)
        for left, rise in ((x + 8, -9 - far), (x - 8 - width, 19 + far), (x + 8, 19 + far))
    ]

    def is_free(new: Box) -> bool:
        return all(
            new[1] < old[0] or old[1] < new[0] or abs(new[2] - old[2]) >= LINE for old in taken
        )

    taken.append(next(filter(is_free, places), places[0]))
    left, right, baseline = taken[-1]
    start, style = (left, "") if left > x else (right, END)
    leader = line([((x + start) / 2, (y + baseline - 4) / 2), (start, baseline - 4)], GREY)
    return leader + text(start, baseline, words, style)


def panel(core: str, options: list[Option], x: Axis, top: float) -> Iterator[str]:
    alone, *added = options
    cycles, bottom = [option.cycles for option in options], top + PANEL - 62
    y = Axis(min(cycles) / 1.6, max(cycles) * 1.3, bottom, top + 10)
    yield text(12, top, CORES[core].title, BOLD)
    for tick in x.ticks():
        yield line([(x(tick), y.start), (x(tick), y.end)], LIGHT)
        yield text(x(tick), bottom + 16, f"{tick:,}", MIDDLE)
    for tick in y.ticks():
        yield line([(LEFT, y(tick)), (RIGHT, y(tick))], LIGHT)
        yield text(LEFT - 6, y(tick) + 4, f"{tick / 1e6:g} M", END)
    yield line([(LEFT, y.end), (LEFT, bottom), (RIGHT, bottom)], GREY)
    yield text((LEFT + RIGHT) / 2, bottom + 34, "LUT4 added to the core", MIDDLE)
    yield line([(LEFT, y(alone.cycles)), (RIGHT, y(alone.cycles))], GREY, 'stroke-dasharray="5 4"')
    yield text(RIGHT, y(alone.cycles) + 16, "no unit: integer spacing", f'{END} fill="{GREY}"')

    best = frontier(options)
    for a, b in pairwise(best):
        corners = [(a.area, a.cycles), (b.area, a.cycles), (b.area, b.cycles)]
        yield line([(x(area), y(count)) for area, count in corners], BLUE, 'stroke-width="1.5"')
    taken = [(x(o.area) - 6, x(o.area) + 6, y(o.cycles) + 5) for o in added]
    for option in added:
        at = x(option.area), y(option.cycles)
        if option is recommended(options):
            yield circle(*at, 8.5, "none", ORANGE)
        yield circle(*at, 4.5, BLUE if option in best else "none", BLUE)
        yield label(*at, option.title, taken)


def plot(results: Results) -> str:
    cores = options_by_core(results)
    areas = [option.area for options in cores.values() for option in options if option.area > 0]
    x = Axis(min(areas) / 1.5, max(areas) * 1.7, LEFT, RIGHT)
    shapes = [
        text(12, 22, "Cycles to sign, verify and exchange a key, against area", BOLD),
        circle(LEFT + 250, 40, 4.5, BLUE, BLUE),
        text(LEFT + 262, 44, "on the frontier"),
        circle(LEFT + 390, 40, 4.5, "none", BLUE),
        text(LEFT + 402, 44, "beaten"),
        circle(LEFT + 484, 40, 8.5, "none", ORANGE),
        text(LEFT + 500, 44, "recommended"),
        text(12, 44, "Simulated RTL, and synthesis for the ECP5"),
    ]
    for index, (core, options) in enumerate(cores.items()):
        shapes += panel(core, options, x, TOP + 12 + PANEL * index)
    return picture(WIDTH, TOP + PANEL * len(cores), shapes)
