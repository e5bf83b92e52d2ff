"""The trade-off in a sweep's results: cycles against added area, and what to choose."""

from __future__ import annotations

from dataclasses import dataclass

from ..results import Results
from .points import BUILT_IN, unit_title

WORKLOAD = ("sign", "verify", "ecdh")

NEAR_BEST = 1.05  # a unit this close to the fastest one's cycles is as good
SAME_CLOCK = 0.8  # of the clock rate with no unit; a smaller loss may be the luck of placement


@dataclass(frozen=True)
class Option:
    """All that was measured of one point."""

    backend: str
    variant: str | None
    title: str
    figures: dict[tuple[str, str], float]  # by op and unit
    baseline: Option | None = None  # the same core with no unit

    @property
    def cycles(self) -> float:
        return sum(self.figures[op, "cycles"] for op in WORKLOAD)

    @property
    def is_unit(self) -> bool:
        return self.backend == "zbc" and self.variant != BUILT_IN

    @property
    def area(self) -> float:
        """The LUT4 that it adds: of a unit with its adapter, or else what the routed SoC gains."""
        if self.baseline is None:
            return 0
        if self.is_unit:
            return self.figures["unit", "luts"]
        return self.figures["soc", "luts"] - self.baseline.figures["soc", "luts"]

    @property
    def slows_clock(self) -> bool:
        if self.baseline is None or ("soc", "mhz") not in self.figures:
            return False
        return self.figures["soc", "mhz"] < SAME_CLOCK * self.baseline.figures["soc", "mhz"]


def options_by_core(results: Results) -> dict[str, list[Option]]:
    """From the least area to the most, so each list starts with the core alone."""
    figures: dict[str, dict[tuple[str, str | None], dict[tuple[str, str], float]]] = {}
    for row in results.rows:
        point = figures.setdefault(row.platform, {}).setdefault((row.backend, row.variant), {})
        point[row.op, row.unit] = row.value

    options = {}
    for core, points in figures.items():
        alone = Option("spacing", None, "none", points.pop(("spacing", None)))
        others = [Option(*key, unit_title(core, *key), f, alone) for key, f in points.items()]
        options[core] = [alone, *sorted(others, key=lambda option: (option.area, option.cycles))]
    return options


def frontier(options: list[Option]) -> list[Option]:
    """Those that no other beats in area or cycles without losing in the other."""

    def beats(a: Option, b: Option) -> bool:
        return (
            a.area <= b.area and a.cycles <= b.cycles and (a.area, a.cycles) != (b.area, b.cycles)
        )

    return [option for option in options if not any(beats(other, option) for other in options)]


def recommended(options: list[Option]) -> Option:
    """The smallest Zbc unit that is nearly as fast as any, among those that keep the clock."""
    units = [option for option in options if option.is_unit]
    units = [option for option in units if not option.slows_clock] or units
    best = min(option.cycles for option in units)
    return min((o for o in units if o.cycles <= NEAR_BEST * best), key=lambda option: option.area)
