"""What goes on each chip, and what it must achieve."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..build import Build, all_paths_build, soc_build
from ..rtl import soc_sources
from ..workspace import FlowError, Workspace

CLOCK_HZ = 25_000_000
DEFAULT_BOARD, DEFAULT_CHIP = "ulx3s", "85F"


@dataclass(frozen=True)
class Design:
    chip: str
    idcode: int
    backend: str = "zbc"  # the one that signs
    parameters: Mapping[str, int] = field(default_factory=dict)  # of the board's top
    build: Callable[[Workspace], Build] = soc_build  # of the firmware and its library
    most_luts: int = 9_000
    least_mhz: float = 30  # the clock and a margin of 20%
    least_rate: int = 100  # signatures a second, from the host's side
    board: str = DEFAULT_BOARD  # a top and a pin file in fpga/boards, and openFPGALoader's name

    @property
    def name(self) -> str:
        return f"{self.board}-{self.chip}"

    def pins(self, space: Workspace) -> Path:
        return space.sources / "fpga/boards" / f"{self.board}.lpf"

    def sources(self, space: Workspace) -> list[Path]:
        top = self.pins(space).with_suffix(".sv")
        if not (top.is_file() and self.pins(space).is_file()):
            known = ", ".join(sorted(path.stem for path in space.sources.glob("fpga/boards/*.lpf")))
            raise FlowError(f"unknown board {self.board!r}; the boards are {known}")
        return [*soc_sources(space), *sorted(space.sources.glob("fpga/rtl/*.sv")), top]

    def firmware(self, space: Workspace) -> Path:
        return self.build(space).program("signer")


DESIGNS = {
    "85F": Design(
        "85F",
        0x41113043,
        "wide",
        {"Wide": 1},
        all_paths_build,
        most_luts=22_000,
        least_mhz=25,
        least_rate=800,
    ),
    "45F": Design("45F", 0x41112043),
}
