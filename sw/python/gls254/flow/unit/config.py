"""Which multiplier: a configuration of rtl/zbc_unit.sv, or a user's own design."""

from __future__ import annotations

import contextlib
import hashlib
import itertools
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from ..workspace import FlowError, Workspace


class Design(ABC):
    """What stands behind the adapters. Its parameters are also those of zbc_xif and zbc_pcpi."""

    xlen: int
    only_zbkc: bool

    @property
    @abstractmethod
    def name(self) -> str:
        """Fit for a folder, and for the `variant` of a result."""

    @property
    @abstractmethod
    def latency(self) -> int:
        """Cycles from an operation being taken to its result being offered."""

    @property
    @abstractmethod
    def interval(self) -> int:
        """Cycles from one operation being taken to the next, at best."""

    @abstractmethod
    def parameters(self) -> dict[str, int]: ...

    @abstractmethod
    def unit_files(self, space: Workspace) -> list[Path]:
        """The files of the module zbc_unit."""

    def sources(self, space: Workspace) -> list[Path]:
        """The unit and both adapters, in an order that every tool accepts."""
        rtl = space.sources / "rtl"
        below, above = ("zbc_pkg.sv", "clmul_product.sv"), ("zbc_xif.sv", "zbc_pcpi.sv")
        return [*(rtl / n for n in below), *self.unit_files(space), *(rtl / n for n in above)]

    def options(self) -> list[str]:
        """The parameters of the top module, for both Verilator and Yosys's read_slang."""
        return [f"-G{name}={value}" for name, value in self.parameters().items()]


@dataclass(frozen=True)
class Config(Design):
    """The parameters of zbc_unit, with its defaults and its rules."""

    xlen: int = 32
    only_zbkc: bool = False
    digit_width: int = -1  # -1: xlen
    karatsuba_levels: int = -1  # -1: down to 8 bits
    stages: int = 2

    def __post_init__(self) -> None:
        if self.digit_width == -1:
            object.__setattr__(self, "digit_width", self.xlen)
        if self.karatsuba_levels == -1:
            object.__setattr__(self, "karatsuba_levels", self._levels_down_to(8))
        if self.xlen not in (32, 64):
            raise FlowError("XLEN must be 32 or 64")
        if not 0 < self.digit_width <= self.xlen or self.digit_width.bit_count() != 1:
            raise FlowError("DigitWidth must be a power of two, at most XLEN")
        if not 0 <= self.karatsuba_levels <= self._levels_down_to(4):
            raise FlowError("KaratsubaLevels must not split DigitWidth below 4 bits")
        if self.stages not in (1, 2, 3):
            raise FlowError("Stages must be 1, 2 or 3")
        if self.stages == 3 and (self.serial or self.karatsuba_levels == 0):
            raise FlowError("Stages = 3 needs DigitWidth = XLEN and KaratsubaLevels above 0")

    def _levels_down_to(self, bits: int) -> int:
        return max(0, (self.digit_width // bits).bit_length() - 1)

    @property
    def serial(self) -> bool:
        return self.digit_width < self.xlen

    @property
    def name(self) -> str:
        extension = "zbkc" if self.only_zbkc else "zbc"
        return f"{extension}{self.xlen}-d{self.digit_width}-k{self.karatsuba_levels}-s{self.stages}"

    @property
    def latency(self) -> int:
        return self.xlen // self.digit_width + self.stages - 1

    @property
    def interval(self) -> int:
        return self.latency if self.serial else 1

    def parameters(self) -> dict[str, int]:
        return {
            "XLEN": self.xlen,
            "OnlyZbkc": int(self.only_zbkc),
            "DigitWidth": self.digit_width,
            "KaratsubaLevels": self.karatsuba_levels,
            "Stages": self.stages,
        }

    def unit_files(self, space: Workspace) -> list[Path]:
        return [space.sources / "rtl/zbc_unit.sv"]


def legal_configs(*xlens: int) -> list[Config]:
    """Every configuration, or those of these widths."""
    found = []
    digits = [2**i for i in range(7)]
    for values in itertools.product(xlens or (32, 64), (False, True), digits, range(5), (1, 2, 3)):
        with contextlib.suppress(FlowError):
            found.append(Config(*values))
    return found


@dataclass(frozen=True)
class Custom(Design):
    """A user's module zbc_custom. `check_custom` makes one, with the timing that it finds."""

    file: Path
    xlen: int
    only_zbkc: bool = False
    timing: tuple[int, int] = (1, 1)  # latency and interval
    proved: bool = False  # for all operands; otherwise the results are only tested

    @property
    def name(self) -> str:
        digest = hashlib.sha256(self.file.read_bytes()).hexdigest()[:8]
        return f"{'zbkc' if self.only_zbkc else 'zbc'}{self.xlen}-custom-{digest}"

    @property
    def latency(self) -> int:
        return self.timing[0]

    @property
    def interval(self) -> int:
        return self.timing[1]

    def parameters(self) -> dict[str, int]:
        """Stages tells zbc_xif how many operations can be under way."""
        stages = -(-self.latency // self.interval)
        return Config(self.xlen, self.only_zbkc).parameters() | {"Stages": stages}

    def unit_files(self, space: Workspace) -> list[Path]:
        return [self.file, space.sources / "rtl/custom/zbc_unit.sv"]
