"""The C library and its programs, as CMake builds them for one target."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from .workspace import JOBS, FlowError, Workspace, locked


def variant_files(space: Workspace) -> dict[str, Path]:
    """The variants that `make lib` offers, each with the file that sets its options."""
    return {path.stem: path for path in sorted(space.sources.glob("sw/targets/variants/*.cmake"))}


@dataclass(frozen=True)
class Build:
    """Without settings, this is the very library that `make lib` gives."""

    space: Workspace
    target: str
    variant: str = ""
    settings: Mapping[str, str | Path] = field(default_factory=dict)

    def __post_init__(self) -> None:
        known = sorted(path.stem for path in (self.space.sources / "sw/targets").glob("*.cmake"))
        if self.target not in known:
            raise FlowError(f"unknown target {self.target!r}; the targets are {', '.join(known)}")

    @property
    def name(self) -> str:
        return f"{self.target}-{self.variant}" if self.variant else self.target

    @property
    def folder(self) -> Path:
        return self.space.folder(self.name)

    def make(self, *goals: str) -> None:
        """Without goals, it only configures."""
        toolchain = self.space.sources / "sw/targets" / f"{self.target}.cmake"
        options = [f"--toolchain={toolchain}", *(f"-D{k}={v}" for k, v in self.settings.items())]
        if path := variant_files(self.space).get(self.variant):
            options.append(f"-C{path}")
        configure = ["cmake", "-S", str(self.space.sources), "-B", str(self.folder), *options]
        build = ["cmake", "--build", str(self.folder), "--parallel", str(JOBS), "--target", *goals]
        with locked(self.folder):
            self.space.run(f"Configuring {self.name}", configure)
            if goals:
                self.space.run(f"Compiling for {self.name}", build)

    def program(self, name: str) -> Path:
        self.make(name)
        return self.folder / "bin" / name

    def compiler(self) -> str:
        """The compiler and the flags that made the library."""
        return (self.folder / "sw/compiler.txt").read_text().strip()


def soc_build(space: Workspace, *, plain: bool = False, xlen: int = 32) -> Build:
    """Both of the softcore's fields in one library, so that one image holds both paths."""
    settings = {"GLS254_BACKENDS": f"rv{xlen}_zbc;rv{xlen}_spacing", "GLS254_PLAIN": str(plain)}
    return Build(space, f"rv{xlen}-zbc", "both-plain" if plain else "both", settings)


def all_paths_build(space: Workspace) -> Build:
    """Those two behind the wide unit's backend."""
    settings = {"GLS254_BACKENDS": "rv32_wide;rv32_zbc;rv32_spacing"}
    return Build(space, "rv32-wide", "all", settings)
