"""The designs that `make explore` measures."""

from __future__ import annotations

from dataclasses import dataclass

from ..cores import CORES, MAIN_CORE
from ..rtl import WIDE_SOC, Soc
from ..unit.config import Config, Design

BUILT_IN = "built-in"


@dataclass(frozen=True)
class Point:
    soc: Soc
    backend: str  # of the library, and in results
    variant: str | None = None

    @property
    def target(self) -> str:
        suffix = "" if self.backend == "spacing" else f"-{self.backend}"
        return f"rv{self.soc.xlen}{suffix}"

    @property
    def has_unit(self) -> bool:
        """Whether the Zbc unit is all that it adds to the core."""
        return self.backend == "zbc" and self.variant != BUILT_IN


def unit_options(xlen: int) -> list[Design]:
    """From the smallest to the fastest. Karatsuba's method changes no cycle count, so each has the
    depth that makes it smallest."""
    return [
        Config(xlen, only_zbkc=True, digit_width=xlen // 16),
        Config(xlen, digit_width=xlen // 4, stages=1),
        Config(xlen, digit_width=xlen // 2, stages=1),
        Config(xlen),
        Config(xlen, stages=1),
    ]


def points_of(core: str, more: Design | None = None) -> list[Point]:
    """The core with no unit, with each option, and with `more`."""
    xlen = CORES[core].xlen
    points = [Point(Soc(core, extra={"HasUnit": 0}), "spacing")]
    for design in dict.fromkeys([*unit_options(xlen), more or Config(xlen)]):
        variant = None if design == Config(xlen) else design.name
        points.append(Point(Soc(core, design), "zbc", variant))
    if core == MAIN_CORE:
        points.append(Point(Soc(core, extra={"BuiltinZbc": 1}), "zbc", BUILT_IN))
        points.append(Point(WIDE_SOC, "wide"))
    return points


def unit_title(core: str, backend: str, variant: str | None) -> str:
    """Such as d8-k0-s1: the digit's width, the Karatsuba levels and the stages."""
    if backend != "zbc" or variant == BUILT_IN:
        return variant or backend
    extension, _, rest = (variant or Config(CORES[core].xlen).name).partition("-")
    return f"{rest} Zbkc" if extension.startswith("zbkc") else rest
