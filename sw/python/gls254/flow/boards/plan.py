"""What the user asked of a run."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields

from ..workspace import FlowError
from .board import Board

# The options that mean something to only some kinds of board.
OWN_OPTIONS = {
    "linux": {"host", "ssh_config", "peers", "thorough", "floor", "keys", "core", "timer"},
    "stm32": {"port", "no_flash"},
    "fpga": {"port", "no_flash", "chip"},
}


@dataclass(frozen=True)
class Plan:
    host: str = ""
    ssh_config: str = ""
    port: str = ""
    no_flash: bool = False
    emulate: bool = False
    chip: str = ""  # the FPGA to simulate
    timeout: int = 300  # seconds of silence

    only: Sequence[str] = ()  # jobs, or all
    backends: Sequence[str] = ()  # or all, but in a quick run only the library's choice
    peers: Sequence[str] = ()  # or all, but in a quick run only crrl
    quick: bool = False
    thorough: bool = False  # with cold caches, GCC and the floor
    floor: bool = False

    processes: int | None = None
    rounds: int | None = None
    keys: int | None = None
    core: int | None = None
    timer: bool = False

    def given(self) -> set[str]:
        return {field.name for field in fields(self) if getattr(self, field.name) != field.default}

    @property
    def is_whole(self) -> bool:
        cuts = {"only", "backends", "peers", "quick", "processes", "rounds", "keys"}
        return not self.given() & cuts

    def check(self, board: Board) -> None:
        for name in sorted(self.given() - OWN_OPTIONS[board.kind]):
            if any(name in options for options in OWN_OPTIONS.values()):
                raise FlowError(f"--{name.replace('_', '-')} does not apply to {board.name}")
        if self.emulate and (self.port or self.no_flash):
            raise FlowError("--emulate uses no board, so it takes neither --port nor --no-flash")
        if self.chip and not self.emulate:
            raise FlowError("--chip goes with --emulate; a board's own chip is detected")
        if (self.thorough or self.floor) and (self.host or self.emulate):
            raise FlowError("--thorough and --floor run only on the machine that builds")
