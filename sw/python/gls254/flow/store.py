"""Writing a file of results without losing the one before it."""

from __future__ import annotations

from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from urllib.parse import quote

from ..commands import atomic
from .workspace import locked

EARLIER = "earlier"
LONGEST_STEM = 120


def file_stem(name: str) -> str:
    """Any name as one file's name, which is neither hidden nor an option."""
    stem = quote(name, safe="@+", errors="backslashreplace")[:LONGEST_STEM]
    return f"_{stem}" if stem[:1] in ".-" else stem


def _keep(path: Path) -> Path:
    folder = path.parent / EARLIER
    folder.mkdir(exist_ok=True)
    stem = f"{path.stem}-{datetime.fromtimestamp(path.stat().st_mtime, UTC):%Y%m%dT%H%M%SZ}"
    names = (folder / f"{stem}{f'_{n}' if n > 1 else ''}{path.suffix}" for n in count(1))
    kept = next(name for name in names if not name.exists())
    atomic.create([(str(kept), path.read_bytes(), False)])
    return kept


def store(path: Path, data: bytes) -> Path | None:
    """Where the earlier file went, if there was one. At every moment `path` is a whole file."""
    with locked(path.parent):
        if not path.exists():
            atomic.create([(str(path), data, False)])
            return None
        kept = _keep(path)
        atomic.replace(str(path), data, secret=False)
        return kept
