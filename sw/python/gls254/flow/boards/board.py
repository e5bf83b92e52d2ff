"""The files bench/boards/NAME.toml. docs/boards.md describes their keys."""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass, fields
from pathlib import Path

from ..workspace import FlowError, Workspace

# Each kind is a module here, with the keys that its boards must have.
KINDS = {"linux": (), "stm32": ("target", "flash"), "fpga": ()}


@dataclass(frozen=True)
class Board:
    name: str
    title: str
    kind: str
    target: str = "host"  # in sw/targets, for a cross build
    machine: str = ""  # as `uname -m` has it
    model: str = ""  # a pattern for the name in its device tree
    flags: str = ""
    rustflags: str = ""
    backend: str = ""  # one that it should be able to run
    flash: str = ""
    emulator: str = ""
    paper: str = ""


def board_files(space: Workspace) -> dict[str, Path]:
    return {path.stem: path for path in sorted(space.sources.glob("bench/boards/*.toml"))}


def load_board(space: Workspace, name: str) -> Board:
    files = board_files(space)
    path = files.get(name) or files.get(name.strip().lower())
    if path is None:
        raise FlowError(f"unknown board {name!r}; the boards are {', '.join(files)}")
    try:
        keys = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise FlowError(f"{path}: {error}") from None

    known = [field.name for field in fields(Board) if field.name != "name"]
    for key, value in keys.items():
        if key not in known:
            raise FlowError(f"{path}: unknown key {key!r}; the keys are {', '.join(known)}")
        if not isinstance(value, str):
            raise FlowError(f"{path}: {key} must be text in quotes")
    if keys.get("kind") not in KINDS:
        raise FlowError(f"{path}: kind must be one of {', '.join(KINDS)}")
    for key in ("title", *KINDS[keys["kind"]]):
        if key not in keys:
            raise FlowError(f"{path}: it needs the key {key}")
    try:
        re.compile(keys.get("model", ""))
    except re.error as error:
        raise FlowError(f"{path}: model is not a regular expression: {error}") from None
    return Board(path.stem, **keys)
