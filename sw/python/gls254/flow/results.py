"""Results files. docs/results.md describes the format."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from ..commands.console import printable, tell
from .store import store
from .workspace import FlowError

FORMAT = 1

# What `load` takes. Our largest file has 120 kB.
MOST_BYTES, LONGEST_NAME, LARGEST_FIGURE = 16 * 2**20, 300, 1e30

# The keys of `run` that reports act on.
EMULATED = "emulated"  # the emulator that stood in for the board
INCOMPLETE = "incomplete"  # why the run stopped early
PAPER = "paper"  # which of the paper's boards this is: a key of reports.paper.BOARDS

Key = tuple[str, str, str, str, str | None]


@dataclass(frozen=True)
class Row:
    platform: str
    backend: str
    op: str
    value: float
    unit: Literal["cycles", "ns", "instructions", "bytes", "luts", "gates", "mhz"]
    source: Literal["hardware", "rtl", "model", "synthesis"]
    variant: str | None = None
    spread: float | None = None  # the interquartile range of what `value` is the median of
    method: str | None = None  # of a comparison curve
    constant_time: bool | None = None  # whether that method is

    @property
    def key(self) -> Key:
        """What no two rows of a file share."""
        return self.platform, self.backend, self.op, self.unit, self.variant


@dataclass(frozen=True)
class Results:
    rows: list[Row]
    run: Mapping[str, str]  # the tools, machine and method

    def __post_init__(self) -> None:
        if EMULATED in self.run and any(row.unit in ("cycles", "ns") for row in self.rows):
            raise FlowError("an emulated run cannot have times or cycles")

    def value(self, backend: str, op: str, unit: str, variant: str | None = None) -> float:
        wanted = (backend, op, unit, variant)
        return next(r.value for r in self.rows if r.key[1:] == wanted)

    def dated(self) -> Results:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        return Results(self.rows, {"date": now, **self.run})

    def save(self, path: Path) -> None:
        """A file that has this name already is kept in the folder `earlier` beside it."""
        document = {
            "format": FORMAT,
            "run": self.dated().run,
            "results": [{k: v for k, v in vars(r).items() if v is not None} for r in self.rows],
        }
        if kept := store(path, (json.dumps(document, indent=1) + "\n").encode()):
            tell(f"  The earlier results are kept as {printable(str(kept))}")

    @staticmethod
    def load(path: Path) -> Results:
        try:
            with path.open("rb") as file:
                return _parse(file.read(MOST_BYTES + 1))
        except OSError as error:
            raise FlowError(f"{printable(str(path))}: {error.strerror}") from None
        except FlowError as error:
            raise FlowError(f"{printable(str(path))}: {error}") from None


def _parse(data: bytes) -> Results:
    if len(data) > MOST_BYTES:
        raise FlowError(f"a results file has at most {MOST_BYTES >> 20} MiB")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise FlowError(f"not JSON, or cut short: {error}") from None
    if not isinstance(document, dict) or "format" not in document:
        raise FlowError('not a results file: it has no "format"')
    if document["format"] != FORMAT:
        raise FlowError(f"results format {document['format']!r:.40}; this version reads {FORMAT}")
    items, run = document.get("results"), document.get("run", {})
    if not isinstance(items, list) or not isinstance(run, dict):
        raise FlowError('"results" must be a list, and "run" an object')

    rows = [_row(number, item) for number, item in enumerate(items, 1)]
    numbers: dict[Key, int] = {}
    for number, row in enumerate(rows, 1):
        if (first := numbers.setdefault(row.key, number)) != number:
            raise FlowError(f"rows {first} and {number} are for the same thing: {row.key}")
    return Results(rows, {k: v if isinstance(v, str) else json.dumps(v) for k, v in run.items()})


def _row(number: int, item: Any) -> Row:
    """Keys that a later version has added are passed over."""
    if not isinstance(item, dict):
        raise FlowError(f"row {number} is not an object")
    known = {field.name: item.get(field.name) for field in fields(Row)}
    for field in fields(Row):
        name, given = field.name, known[field.name]
        if given is None:
            if field.default is MISSING:
                raise FlowError(f'row {number} has no "{name}"')
        elif name in ("value", "spread"):
            least = 0 if name == "spread" else -LARGEST_FIGURE
            if type(given) not in (int, float) or not least <= given <= LARGEST_FIGURE:
                raise FlowError(
                    f'row {number}: "{name}" must be a number from {least} to {LARGEST_FIGURE}'
                )
        elif name == "constant_time":
            if not isinstance(given, bool):
                raise FlowError(f'row {number}: "{name}" must be true or false')
        elif not isinstance(given, str) or len(given) > LONGEST_NAME:
            raise FlowError(
                f'row {number}: "{name}" must be text of at most {LONGEST_NAME} letters'
            )
    return Row(**known)  # type: ignore[arg-type]
