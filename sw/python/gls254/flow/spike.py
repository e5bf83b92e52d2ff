"""Spike, the RISC-V reference simulator. What it counts is instructions, never cycles."""

from __future__ import annotations

from pathlib import Path

from .tools import package_folder
from .workspace import Workspace

# No more than each target may assume, so that any other instruction traps.
TARGET_ISA = {
    "rv32": "rv32imc",
    "rv32-zbc": "rv32imc_zbkc",
    "rv64": "rv64imc",
    "rv64-zbc": "rv64imc_zbkc",
}


def run_spike(space: Workspace, elf: Path, isa: str, label: str) -> str:
    spike = package_folder("riscv") / "data/bin/spike"
    return space.run(f"{label} on Spike", [spike, f"--isa={isa}_zicntr_zifencei", elf])
