"""Building and running small programs for the SoC."""

import functools
import subprocess

import pytest

from gls254.flow.build import Build
from gls254.flow.rtl import MAIN_SOC, Run, build_harness
from gls254.flow.spike import run_in_lockstep
from sim.tests.socs import SLOWEST

CAPTURE = {"capture_output": True, "encoding": "latin-1"}


@pytest.fixture(scope="session")
def harness_of(space):
    """The slowest unit runs only short programs, so its simulator is built more quickly."""
    built = {}

    def build(soc):
        if soc.name not in built:
            optimise = "-O1" if soc in SLOWEST else "-O2"
            built[soc.name] = build_harness(space, soc, optimise=optimise)
        return built[soc.name]

    return build


@pytest.fixture(scope="session")
def archive(space):
    @functools.cache
    def build(target, name):
        Build(space, target).make(name)
        return Build(space, target).folder / f"lib{name}.a"

    return build


@pytest.fixture
def link(space, archive, tmp_path):
    """Makes an ELF file from a source file, or from the text of one with this suffix."""
    runtime = space.sources / "sim/runtime"

    def compile_and_link(source, suffix=".S", *more, xlen=32):
        if isinstance(source, str):
            text, source = source, tmp_path / f"program{suffix}"
            source.write_text(text)
        elf = tmp_path / f"{source.stem}.elf"
        abi = "lp64" if xlen == 64 else "ilp32"
        options = [f"-march=rv{xlen}imc_zicsr_zifencei_zbc", f"-mabi={abi}", "-mcmodel=medany"]
        options += [
            "-O2",
            "-ffreestanding",
            "-nostdlib",
            f"-T{runtime}/link.ld",
            "-Wl,--gc-sections",
        ]
        options += [f"-I{runtime}", f"-I{space.sources}/sw/include", "-o", elf]
        library = archive(f"rv{xlen}-zbc", "gls254_runtime")
        space.run("Linking", ["riscv64-unknown-elf-gcc", *options, source, *more, library])
        return elf

    return compile_and_link


@pytest.fixture
def simulate(harness_of):
    """On this SoC, with its usual simulator unless one is given."""

    def run(elf, soc=MAIN_SOC, *, on=None, lockstep=False, **options):
        command = Run(elf, **{"max_cycles": 3_000_000} | options).command(on or harness_of(soc))
        if lockstep:
            return run_in_lockstep(command, elf, soc.isa, **CAPTURE)
        return subprocess.run(command, check=False, **CAPTURE)

    return run
