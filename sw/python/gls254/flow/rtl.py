"""The SoC under Verilator."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path

from .cores import CORES, MAIN_CORE, core_sources
from .tools import conda_env
from .unit.config import Config, Design
from .workspace import JOBS, FlowError, Workspace, locked


@dataclass(frozen=True)
class Soc:
    """Which hardware."""

    core: str = MAIN_CORE
    unit: Design | None = None  # None: our unit as it comes
    extra: Mapping[str, int] = field(default_factory=dict)  # further parameters of rtl/soc.sv

    def __post_init__(self) -> None:
        if self.core not in CORES:
            raise FlowError(f"unknown core {self.core!r}; the cores are {', '.join(CORES)}")
        if self.design.xlen != self.xlen:
            raise FlowError(f"the {self.core} needs a unit with XLEN = {self.xlen}")

    @property
    def xlen(self) -> int:
        return CORES[self.core].xlen

    @property
    def adapter(self) -> str:
        return CORES[self.core].adapter

    @property
    def design(self) -> Design:
        return self.unit or Config(self.xlen)

    @property
    def isa(self) -> str:
        """With our unit, as Spike names it."""
        return f"rv{self.xlen}imc_{'zbkc' if self.design.only_zbkc else 'zbc'}"

    @property
    def name(self) -> str:
        """Fit for a folder."""
        unit = [] if self.design == Config(self.xlen) else [self.design.name]
        return "-".join([self.core, *unit, *(f"{k}{v}" for k, v in sorted(self.extra.items()))])

    def parameters(self) -> dict[str, int]:
        """Those of rtl/soc.sv."""
        return {k: v for k, v in self.design.parameters().items() if k != "XLEN"} | dict(self.extra)

    def defines(self) -> list[str]:
        """For both Verilator and Yosys's read_slang."""
        parameters = ",".join(f".{name}({value})" for name, value in self.parameters().items())
        return [f"-D{name}" for name in (*CORES[self.core].defines, f"SOC_PARAMETERS={parameters}")]


MAIN_SOC = Soc()
WIDE_SOC = Soc(extra={"Wide": 1})
MOST_WAIT_STATES = 255  # as sim_top.sv counts them


def soc_sources(space: Workspace, soc: Soc = MAIN_SOC) -> list[Path]:
    """The core, the unit and the rest, with each package before its users."""
    rtl = space.sources / "rtl"
    folders = (soc.core, *CORES[soc.core].more_rtl)
    rest = [*(path for name in folders for path in rtl.glob(f"{name}/*.sv")), *rtl.glob("soc*.sv")]
    rest.sort(key=lambda path: (not path.stem.endswith("_pkg"), path))
    return [*core_sources(space, soc.core), *soc.design.sources(space), *rest]


def verilator_inputs(space: Workspace, soc: Soc = MAIN_SOC) -> list[str | Path]:
    """The simulated top, with every warning on."""
    harness = space.sources / "sim/harness"
    return [
        *("-Wall", "--top-module", "sim_top", "--timescale", "1ns/1ps"),
        *soc.defines(),
        harness / "third_party.vlt",
        *soc_sources(space, soc),
        harness / "probe_pkg.sv",
        harness / soc.core / "core_probe.sv",
        harness / "sim_top.sv",
    ]


def harness_programs(space: Workspace, pattern: str = "*.cpp") -> list[Path]:
    return sorted((space.sources / "sim/harness").glob(pattern))


def build_harness(
    space: Workspace, soc: Soc = MAIN_SOC, *, wave: bool = False, optimise: str = "-O2"
) -> Path:
    """The simulator. Writing waveforms makes it slower, so that is a build of its own."""
    folder = space.folder("sim-wave" if wave else "sim", soc.name)
    if " " in f"{folder}{space.sources}":
        raise FlowError(f"Verilator cannot build in a path that has a space: {folder}")
    options = ["--cc", "--exe", "--build", "-j", str(JOBS), "-O3", "--x-assign", "fast"]
    options += ["--Mdir", str(folder), "-o", "harness", "--output-split", "0", "--no-assert"]
    options += ["-MAKEFLAGS", f"OPT_FAST={optimise} OPT_GLOBAL=-O1"]
    options += ["--trace-vcd", "--trace-structs"] if wave else []
    options += [] if isinstance(soc.design, Config) else ["-Wno-fatal"]  # a user's style is theirs
    with locked(folder):
        space.run(
            f"Building the simulator of {soc.name}",
            ["verilator", *options, *verilator_inputs(space, soc), *harness_programs(space)],
            env=conda_env(space, "eda"),
        )
    return folder / "harness"


@dataclass(frozen=True)
class Run:
    """What to simulate."""

    elf: Path
    input: Path | None = None  # bytes for the UART to receive
    profile: Path | None = None  # where to write the cycles of each function
    wave: Path | None = None  # where to write a VCD file; needs a harness built for that
    wave_start: int = 0
    wave_cycles: int = 20_000
    max_cycles: int = 200_000_000
    disturb: int = 0  # unless 0, the seed of random wait states and interrupt requests
    wait_states: int = 0  # for every access to memory

    def command(self, harness: Path) -> list[str]:
        values = {option.name: getattr(self, option.name) for option in fields(self)}
        return [str(harness), *(f"{k}={v}" for k, v in values.items() if v is not None)]
