"""The linters, on every file that git tracks or would track."""

import json
import re
import shlex
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.curves.runner import aws_lc_source
from gls254.flow.build import Build
from gls254.flow.fpga.designs import DESIGNS
from gls254.flow.fpga.simulated import build_board
from gls254.flow.rtl import verilator_inputs
from gls254.flow.tools import conda_env, conda_prefix
from gls254.flow.workspace import JOBS, FlowError

TOOLS = Path(sys.executable).parent

PYTHON = [f"-isystem{sysconfig.get_path('include')}", "-DPy_LIMITED_API=0x030B0000"]
LINUX = {
    "aarch64": ["--target=aarch64-linux-gnu", "-march=armv8-a+crypto"],
    "u74": ["--target=riscv64-linux-gnu", "-march=rv64gc_zba_zbb"],
}


def files(space, *patterns):
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns]
    found = space.run("Listing files", command, cwd=space.sources).splitlines()
    assert found
    return found


def lint(space, *command, env=None):
    """A finding is a failing status, for which run() raises."""
    return space.run(f"Linting with {Path(command[0]).name}", command, cwd=space.sources, env=env)


def test_ruff(space):
    assert "All checks passed" in lint(space, TOOLS / "ruff", "check")
    assert "already formatted" in lint(space, TOOLS / "ruff", "format", "--check")


def test_mypy(space):
    assert "Success" in lint(space, TOOLS / "mypy")


def test_clang_format(space):
    sources = files(space, "*.c", "*.h", "*.cpp")
    assert lint(space, TOOLS / "clang-format", "--dry-run", "--Werror", *sources) == ""


def host_flags(build):
    """For each file of the host's build: its instruction sets, definitions and include folders."""
    build.make()
    return {
        str(Path(entry["file"]).resolve()): [
            word for word in shlex.split(entry["command"]) if word.startswith(("-m", "-D", "-I"))
        ]
        for entry in json.loads((build.folder / "compile_commands.json").read_text())
    }


def test_clang_tidy(space, harness):
    peers = {f"GLS254_{name}": "never-linked" for name in ("CRRL", "LIBSODIUM", "AWS_LC")}
    build = Build(space, "host", "lint", {"CMAKE_EXPORT_COMPILE_COMMANDS": "ON", **peers})
    on_host = host_flags(build)
    (build.folder / "bench/raw/raw_requests.inc").write_text("{{0}, {0}},")
    includes = [f"-I{path}" for path in ("sw/include", "sw/src", "bench", "sim/runtime")]
    includes += [f"-I{build.folder}/sw", "-Wall", "-Wextra", "-Wshadow", "-Wconversion"]
    verilator = conda_prefix(space, "eda") / "share/verilator/include"
    board = build_board(space, DESIGNS["45F"])

    def flags(path):
        if path.endswith(".cpp"):
            folders = (verilator, verilator / "vltstd", harness.parent, board.parent, "sim/harness")
            return ["-std=c++17", "-DVM_TRACE=0", *(f"-isystem{folder}" for folder in folders)]
        if re.search(r"/qemu/|/stm32|/m4\.c", path):
            return [*includes, "--target=arm-none-eabi", "-mcpu=cortex-m4", "-ffreestanding", "-O2"]
        if re.search(r"/(neon|pmull)\.c", path):
            return [*includes, *LINUX["aarch64"], "-O2"]
        if path.endswith("curves/peers/aws_lc.c"):
            crate = aws_lc_source(space)
            folders = ("aws-lc/crypto", "aws-lc/include", "include")
            return [*includes, "-DOPENSSL_NO_ASM", *(f"-isystem{crate / f}" for f in folders)]
        if path.endswith("/u74.c"):
            return [*includes, *LINUX["u74"], "-O2"]
        if re.search(r"^sim/|^fpga/|/soc\.c|/rv\d\d_", path):
            xlen = 64 if "rv64" in path else 32
            return [*includes, f"--target=riscv{xlen}", f"-march=rv{xlen}imc", "-ffreestanding"]
        if "python" in path:
            return [*includes, *PYTHON]
        plain = ["-DGLS254_PLAIN"] if path.endswith("spacing64.c") else []
        return [*on_host.get(str((space.sources / path).resolve()), []), *includes, *plain, "-O2"]

    def tidy(path, options):
        try:
            return lint(space, TOOLS / "clang-tidy", "--quiet", path, "--", *options)
        except FlowError as findings:  # so that one run shows those of every file
            return f"{findings}\n"

    jobs = [(path, flags(path)) for path in files(space, "*.c", "*.cpp")]
    for path in files(space, "*/cpu.c", "*/mock_features.c", "*/counter.c"):  # a part per system
        jobs += [(path, [*includes, *target, "-D_GNU_SOURCE"]) for target in LINUX.values()]
    with ThreadPoolExecutor(JOBS) as pool:
        findings = "".join(pool.map(lambda job: tidy(*job), jobs))
    print(findings)
    assert not findings


def test_verilator_on_the_soc(space):
    command = ["verilator", "--lint-only", *verilator_inputs(space)]
    assert "%" not in lint(space, *command, env=conda_env(space, "eda"))
