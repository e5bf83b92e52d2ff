"""Builds runner.c around a curve, sends it calls, and reads its replies."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from gls254.flow.build import Build
from gls254.flow.peer import install_libsodium
from gls254.flow.runner import Request, embed, pack, run_program
from gls254.flow.tools import conda_env
from gls254.flow.workspace import FlowError, Workspace

from .parameters import COORDINATE_BITS, Point

COORDINATE = COORDINATE_BITS // 8


@dataclass(frozen=True)
class Method:
    curve: str
    field: str
    op: str
    name: str
    constant_time: bool
    index: tuple[int, int]  # of the curve in its program, and of the method in its curve

    def __str__(self) -> str:
        return f"{self.curve} {self.op} by {self.name}"


@dataclass(frozen=True)
class Case:
    name: str
    op: str
    k: int
    l: int  # noqa: E741 - as in curve.h
    point: Point
    answer: Point | None = None
    signature: bytes = b""


Call = tuple[Method, Case]


@dataclass(frozen=True)
class Reply:
    point: Point
    ticks: int
    leaks: int  # that Valgrind saw


def requests(calls: Sequence[Call]) -> list[Request]:
    def request(method: Method, case: Case) -> Request:
        scalars = [value.to_bytes(32, "little") for value in (case.k, case.l)]
        point = [value.to_bytes(COORDINATE, "little") for value in case.point]
        fields = [*scalars, case.signature.ljust(64, b"\0"), *point]
        return Request(case.op, [bytes(method.index), b"".join(fields)])

    return [request(*call) for call in calls]


def parse(output: str) -> tuple[list[Method], list[Reply]]:
    lines = output.splitlines()
    if lines[-1:] != ["done"]:
        raise FlowError(f"the curves' program stopped early, after: {' '.join(lines[-1:])}")
    curves: dict[str, list[Method]] = {}
    replies = []
    for first, *words in map(str.split, lines[:-1]):
        if first == "method":
            curve, field, op, name, time = words
            methods = curves.setdefault(curve, [])
            index = (len(curves) - 1, len(methods))
            methods.append(Method(curve, field, op, name, time == "constant", index))
        elif first != "clock":
            y, x = divmod(int.from_bytes(bytes.fromhex(first[1:]), "little"), 1 << COORDINATE_BITS)
            replies.append(Reply((x, y), *map(int, words)))
    return [method for methods in curves.values() for method in methods], replies


@dataclass(frozen=True)
class Program:
    build: Build
    path: Path
    simulate: Callable[[Path], str] | None = None  # runs an image, in place of Spike
    calls_in_an_image: int = 64  # so that they fit in the SoC's RAM

    def output(self, calls: Sequence[Call]) -> str:
        if not self.build.target.startswith("rv"):
            return run_program(self.build, self.path, pack(requests(calls)))
        with TemporaryDirectory(prefix=f"{self.path.name}.", dir=self.build.folder) as folder:
            image = embed(self.build.space, self.path, requests(calls), Path(folder))
            return self.simulate(image) if self.simulate else run_program(self.build, image)

    def methods(self) -> list[Method]:
        return parse(self.output([]))[0]

    def run(self, calls: Sequence[Call]) -> list[Reply]:
        step = self.calls_in_an_image if self.build.target.startswith("rv") else len(calls) or 1
        parts = (calls[start : start + step] for start in range(0, len(calls), step))
        return [reply for part in parts for reply in parse(self.output(part))[1]]


def curves_build(space: Workspace, target: str, *, peers: bool = False) -> Build:
    """In the folder of `make lib`, whose library the settings do not change."""
    settings = {}
    if peers and target == "host":
        settings["GLS254_LIBSODIUM"] = install_libsodium(space)
    elif peers and target.startswith("rv"):
        settings["GLS254_AWS_LC_SOURCE"] = aws_lc_source(space)
    return Build(space, target, settings=settings)


def aws_lc_source(space: Workspace) -> Path:
    """From the crate that bench/peers pins."""
    env = conda_env(space, "rust") | {"CARGO_HOME": str(space.folder("tools", "cargo").resolve())}
    manifest = space.sources / "bench/peers/aws-lc/Cargo.toml"
    command = ["cargo", "metadata", "--locked", "--format-version=1", f"--manifest-path={manifest}"]
    packages = json.loads(space.run("Fetching aws-lc", command, env=env))["packages"]
    return next(Path(p["manifest_path"]).parent for p in packages if p["name"] == "aws-lc-sys")


def program_names(build: Build) -> list[str]:
    """One for each curve that this build has."""
    build.make()
    return (build.folder / "bench/curves/programs.txt").read_text().split(";")


def programs(build: Build, names: Sequence[str]) -> list[Program]:
    build.make(*names)
    return [Program(build, build.folder / "bin" / name) for name in names]
