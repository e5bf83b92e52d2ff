"""The simulated board: the real top level under Verilator, behind a pseudo-terminal."""

from __future__ import annotations

import select
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import IntFlag
from pathlib import Path

from ..tools import conda_env
from ..workspace import JOBS, FlowError, Workspace, locked
from . import image
from .designs import CLOCK_HZ, DESIGNS, Design
from .image import Image

PATIENCE = 600  # seconds: the simulation is dozens of times slower than the board
DEBOUNCE_CYCLES = 2**18 + 100


class Led(IntFlag):
    READY = 1
    BUSY = 2
    FAULT = 4
    PRESS = 8


class SimulatedBoard:
    """What a person at the board can do and see. The host uses only `port`."""

    def __init__(self, process: subprocess.Popen[bytes], folder: Path) -> None:
        self._process, self._folder = process, folder
        self.port = self._answer()

    def _answer(self) -> str:
        assert self._process.stdout
        ready = select.select([self._process.stdout], [], [], PATIENCE)[0]
        if line := ready and self._process.stdout.readline():
            return line.decode().strip()
        raise FlowError("the simulated board has stopped")

    def _order(self, order: str) -> tuple[int, Led]:
        assert self._process.stdin
        self._process.stdin.write(f"{order}\n".encode())
        cycles, leds = map(int, self._answer().split())
        return cycles, Led(leds)

    def run(self, cycles: int) -> None:
        self._order(f"run {cycles}")

    def seconds(self) -> float:
        """Simulated time."""
        return self._order("run 0")[0] / CLOCK_HZ

    def leds(self) -> Led:
        return self._order("run 0")[1]

    def set_button(self, down: bool, cycles: int = DEBOUNCE_CYCLES) -> None:
        self._order(f"button {down:d}")
        self.run(cycles)

    def press(self) -> None:
        self.set_button(True)
        self.set_button(False)

    def reset(self) -> None:
        self._order("reset 1")
        self.run(10)
        self._order("reset 0")
        self.run(10)

    def state(self) -> bytes:
        """Every register and memory of the design, in Verilator's layout."""
        self._order("save state")
        return (self._folder / "state").read_bytes()


def verilator_inputs(space: Workspace, design: Design) -> list[str | Path]:
    """The board's top, with every warning on."""
    options = ["-Wall", "--top-module", design.board, "--timescale", "1ns/1ps"]
    options += [f"-G{name}={value}" for name, value in design.parameters.items()]
    return [*options, space.sources / "sim/harness/third_party.vlt", *design.sources(space)]


def verilate(space: Workspace, folder: Path, inputs: Sequence[str | Path], optimise: str) -> Path:
    """The simulator of any top that has a board's ports."""
    if " " in f"{folder}{space.sources}":
        raise FlowError(f"Verilator cannot build in a path that has a space: {folder}")
    options = ["--cc", "--exe", "--build", "-j", str(JOBS), "-O3", "--x-assign", "fast"]
    options += ["--Mdir", str(folder), "-o", "board", "--prefix", "Vboard", "--no-assert"]
    options += ["--savable", "-CFLAGS", f"-I{space.sources}/sim/harness"]
    options += ["-MAKEFLAGS", f"OPT_FAST={optimise} OPT_GLOBAL=-O0"]
    programs = sorted(space.sources.glob("fpga/sim/*.cpp"))
    with locked(folder):
        command = ["verilator", *options, *inputs, *programs]
        space.run("Building the simulated board", command, env=conda_env(space, "eda"))
    return folder / "board"


def build_board(space: Workspace, design: Design) -> Path:
    name = "-".join([design.board, *(f"{k}{v}" for k, v in sorted(design.parameters.items()))])
    inputs = ["--output-split", "0", *verilator_inputs(space, design)]
    return verilate(space, space.folder("sim-board", name), inputs, "-O2")


@contextmanager
def switched_on(simulator: Path, files: dict[str, str]) -> Iterator[SimulatedBoard]:
    """Runs a simulator among the files from which it fills its memories."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text)
        with subprocess.Popen(
            [simulator], cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        ) as process:
            try:
                yield SimulatedBoard(process, Path(folder))
            finally:
                process.kill()


@contextmanager
def simulated_board(
    space: Workspace, design: Design = DESIGNS["45F"], firmware: Image | None = None
) -> Iterator[SimulatedBoard]:
    """By default with the signer, on the design that is the quickest to simulate."""
    ram = firmware or image.read_program(design.firmware(space))
    with switched_on(build_board(space, design), {image.FILE_NAME: ram.text()}) as board:
        yield board
