"""Sends requests to sw/tests/runner.c, on this machine or in a simulator."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from .build import Build
from .qemu import run_qemu
from .rtl import WIDE_SOC, Run, build_harness
from .spike import TARGET_ISA, run_spike
from .workspace import JOBS, FlowError, Workspace

WIDE_TARGET = "rv32-wide"  # which only the RTL can run
ROOM = 72 * 1024  # for requests, in the SoC's RAM beside that target's runner


@dataclass(frozen=True)
class Request:
    op: str
    arguments: Sequence[bytes]

    def __bytes__(self) -> bytes:
        """The number of fields, then each one with its length before it and a 0 after it."""
        fields = [self.op.encode(), *self.arguments]
        packed = (len(field).to_bytes(4, "little") + field + b"\0" for field in fields)
        return bytes([len(fields)]) + b"".join(packed)


@dataclass(frozen=True)
class Reply:
    error: int  # 0, or one of gls254.h's codes
    output: bytes
    ticks: int


def pack(requests: Sequence[Request]) -> bytes:
    return b"".join(map(bytes, requests)) + b"\0"


def parse_replies(output: str) -> dict[str, list[Reply]]:
    """Each backend's replies. Those that the processor cannot run have none."""
    replies: dict[str, list[Reply]] = {}
    lines = output.splitlines()
    if lines[-1:] != ["done"]:
        raise FlowError(f"the test program stopped early, after: {' '.join(lines[-1:])}")
    for line in lines[1:-1]:  # the first names the default backend
        if line.startswith("backend "):
            _, name, strategy = line.split()
            current = replies[f"{name} ({strategy})"] = []
        else:
            error, data, ticks = line.split()
            current.append(Reply(-int(error), bytes.fromhex(data[1:]), int(ticks)))
    return replies


def embed(space: Workspace, runner: Path, requests: Sequence[Request], folder: Path) -> Path:
    """A copy of a bare-metal runner that holds the requests."""
    (folder / "requests").write_bytes(pack(requests))
    command = ["riscv64-unknown-elf-objcopy", "--update-section", ".input=requests"]
    space.run("Adding the requests", [*command, runner, "runner"], cwd=folder)
    return folder / "runner"


def run_program(build: Build, program: Path, stdin: bytes = b"", isa: str = "") -> str:
    """On this machine, in QEMU, or without input on Spike or the RTL, as the target needs."""
    space, label = build.space, f"Running {build.name}"
    if build.target == WIDE_TARGET:
        return space.run(
            f"{label} on the RTL", Run(program).command(build_harness(space, WIDE_SOC))
        )
    if build.target == "host":
        return space.run(label, [program], stdin=stdin)
    if build.target in TARGET_ISA:
        return run_spike(space, program, isa or TARGET_ISA[build.target], label)
    return run_qemu(build, program, stdin=stdin)


def portions(requests: Sequence[Request]) -> list[list[Request]]:
    """In their order, with as many in each portion as the SoC has room for."""
    parts: list[list[Request]] = [[]]
    used = 0
    for request in requests:
        if (size := len(bytes(request))) >= ROOM:
            raise FlowError(f"a {request.op} case takes {size} bytes; the SoC has room for {ROOM}")
        if used + size >= ROOM:
            parts.append([])
            used = 0
        parts[-1].append(request)
        used += size
    return parts


def run_requests(
    build: Build, requests: Sequence[Request], isa: str = ""
) -> dict[str, list[Reply]]:
    runner = build.program("runner")

    def embedded(part: Sequence[Request]) -> dict[str, list[Reply]]:
        with TemporaryDirectory(dir=build.folder) as folder:
            elf = embed(build.space, runner, part, Path(folder))
            return parse_replies(run_program(build, elf, isa=isa))

    if build.target in TARGET_ISA:
        return embedded(requests)
    if build.target != WIDE_TARGET:
        return parse_replies(run_program(build, runner, pack(requests)))
    with ThreadPoolExecutor(JOBS) as pool:
        parts = list(pool.map(embedded, portions(requests)))
    return {backend: [reply for part in parts for reply in part[backend]] for backend in parts[0]}
