"""The end of every benchmark: its results file, CSV and page, and its tables on the terminal."""

from __future__ import annotations

import subprocess
from contextlib import suppress
from pathlib import Path

from ..results import INCOMPLETE, PAPER, Results
from ..store import file_stem, store
from ..workspace import Workspace
from . import single, terminal
from .page import page
from .spreadsheet import spreadsheet


def commit(sources: Path) -> str:
    """An installed package may lie in a repository that is not ours, so this looks no higher."""
    if (sources / ".git").exists():
        command = ["git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]
        with suppress(OSError, subprocess.CalledProcessError):
            done = subprocess.run(command, cwd=sources, capture_output=True, text=True, check=True)
            return done.stdout.strip()
    return "unknown"


def publish(space: Workspace, name: str, results: Results, tables: str | None = None) -> Path:
    """Writes results/NAME.json, .csv and .html, and returns the first. `name` may be any text.
    `tables` takes the place of the general ones on the terminal, but for the paper's."""
    results = Results(results.rows, {"commit": commit(space.sources), **results.run}).dated()
    name += "-incomplete" if INCOMPLETE in results.run else ""
    report = single.report(name, results)
    if tables is None:
        tables = terminal.text(report)
    else:
        papers = single.paper_tables(results) if PAPER in results.run else ()
        tables = "\n\n".join(
            [
                "\n".join(map(terminal.plain, tables.split("\n"))),
                *map(terminal.table_text, papers),
                *map(terminal.plain, report.warnings()),
            ]
        )

    try:
        path = space.folder("results") / f"{file_stem(name)}.json"
        results.save(path)
        store(path.with_suffix(".csv"), spreadsheet([(name, results)]))
        store(path.with_suffix(".html"), page(report))
        print(f"\n- results: {terminal.plain(str(path))}, with .csv and .html beside it")
    finally:  # a full disk must not cost the figures too
        print(tables, flush=True)
    return path
