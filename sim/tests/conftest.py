"""Building and running small programs for the SoC."""

import subprocess

import pytest

from gls254.flow.build import Build
from gls254.flow.rtl import Run


@pytest.fixture
def link(space, tmp_path):
    """Makes an ELF file from a source file, or from the text of one with this suffix."""
    build = Build(space, "rv32-zbc")
    build.make("gls254_runtime")
    runtime = space.sources / "sim/runtime"

    def compile_and_link(source, suffix=".S"):
        if isinstance(source, str):
            text, source = source, tmp_path / f"program{suffix}"
            source.write_text(text)
        elf = tmp_path / f"{source.stem}.elf"
        options = ["-march=rv32imc_zicsr_zifencei_zbc", "-mabi=ilp32", "-O2", "-ffreestanding"]
        options += ["-nostdlib", f"-T{runtime}/link.ld", f"-I{runtime}", "-o", elf]
        library = build.folder / "libgls254_runtime.a"
        space.run("Linking", ["riscv64-unknown-elf-gcc", *options, source, library])
        return elf

    return compile_and_link


@pytest.fixture
def simulate(harness):
    def run(elf, on=harness, **options):
        command = Run(elf, **{"max_cycles": 3_000_000} | options).command(on)
        return subprocess.run(command, capture_output=True, encoding="latin-1", check=False)

    return run
