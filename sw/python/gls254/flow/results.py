"""Results files. docs/results.md describes the format."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from .workspace import FlowError

FORMAT = 1


@dataclass(frozen=True)
class Row:
    platform: str
    backend: str
    op: str
    value: float
    unit: Literal["cycles", "ns", "instructions", "bytes", "luts", "mhz"]
    source: Literal["hardware", "rtl", "model", "synthesis"]
    variant: str | None = None


@dataclass(frozen=True)
class Results:
    rows: list[Row]
    run: Mapping[str, str]  # the tools, machine and method

    def value(self, backend: str, op: str, unit: str, variant: str | None = None) -> float:
        wanted = (backend, op, unit, variant)
        return next(r.value for r in self.rows if (r.backend, r.op, r.unit, r.variant) == wanted)

    def save(self, path: Path) -> None:
        """Replaces the file in one step, so that an interrupted run leaves the old one whole."""
        document = {
            "format": FORMAT,
            "run": {"date": datetime.now(UTC).isoformat(timespec="seconds"), **self.run},
            "results": [{k: v for k, v in asdict(r).items() if v is not None} for r in self.rows],
        }
        partial = path.with_suffix(".partial")
        partial.write_text(json.dumps(document, indent=1) + "\n")
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> Results:
        document = json.loads(path.read_bytes())
        if document.get("format") != FORMAT:
            raise FlowError(f"{path}: results format {document.get('format')}, not {FORMAT}")
        return Results([Row(**row) for row in document["results"]], document["run"])
