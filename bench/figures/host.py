"""The figures of `make bench`."""

from pathlib import Path

from gls254.flow.host import report

from . import load


def figures(root: Path) -> dict[str, str]:
    host = load(root, "host")
    return {"host_headline": report.headline(host), **report.sections(host)}
