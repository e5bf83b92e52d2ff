"""The figures of `make command-bench`."""

from pathlib import Path

from bench import command

from . import load


def figures(root: Path) -> dict[str, str]:
    return {"command": command.tables(load(root, "command"))}
