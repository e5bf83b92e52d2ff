"""Spike, the RISC-V reference simulator. What it counts is instructions, never cycles."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .tools import package_folder
from .workspace import Workspace

# No more than each target may assume, so that any other instruction traps.
TARGET_ISA = {
    "rv32": "rv32imc",
    "rv32-zbc": "rv32imc_zbkc",
    "rv64": "rv64imc",
    "rv64-zbc": "rv64imc_zbkc",
}


def spike_command(elf: Path, isa: str, *options: str) -> list[str | Path]:
    spike = package_folder("riscv") / "data/bin/spike"
    return [spike, f"--isa={isa}_zicntr_zifencei", *options, elf.absolute()]


def run_spike(space: Workspace, elf: Path, isa: str, label: str) -> str:
    return space.run(f"{label} on Spike", spike_command(elf, isa))


def run_in_lockstep(
    harness: Sequence[str], elf: Path, isa: str, **options: Any
) -> subprocess.CompletedProcess[Any]:
    """Runs a command of the harness, which reads Spike's log of the same program from a pipe (see
    sim/harness/lockstep.h). The options are those of subprocess.run."""
    reader, writer = os.pipe()
    with os.fdopen(reader, "rb") as log:
        with os.fdopen(writer, "wb"):
            command = spike_command(elf, isa, "--log-commits", f"--log=/dev/fd/{writer}")
            quiet = subprocess.DEVNULL
            spike = subprocess.Popen(command, stdin=quiet, stdout=quiet, pass_fds=[writer])
        try:
            command = [*harness, "lockstep=/dev/stdin"]
            return subprocess.run(command, stdin=log, check=False, **options)
        finally:
            spike.kill()
            spike.wait()
