"""The figures of `make python-bench`."""

from pathlib import Path

from bench.binding import report

from . import load


def figures(root: Path) -> dict[str, str]:
    return report.sections(load(root, "python"))
