"""Results files as CSV: a line for each row of each file."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence

from ..results import EMULATED, INCOMPLETE, LONGEST_NAME, Results
from .comparison import differences
from .paper import paper_board
from .terminal import plain

ROW = ("platform", "backend", "op", "variant", "value", "spread", "unit", "source")
METHOD = ("method", "constant_time")
RUN = ("date", "commit", "board", EMULATED, INCOMPLETE)


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts as a formula does."""
    if not isinstance(cell, str):
        return cell
    text = plain(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def spreadsheet(files: Sequence[tuple[str, Results]]) -> bytes:
    out, several = io.StringIO(), len(files) > 1
    # Quoted, since a spreadsheet in some countries starts a new cell at a semicolon.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        [*ROW, *METHOD, "paper_cycles", *RUN, *(["file", "change", "verdict"] * several)]
    )
    base = files[0][1]
    for index, (name, results) in enumerate(files):
        found = differences(base, results) if index else {}
        run = [results.run.get(key, "")[:LONGEST_NAME] for key in RUN]
        for row in results.rows:
            board = paper_board(results, row.platform) if row.unit in ("cycles", "ns") else None
            cells = [
                *(getattr(row, key) for key in ROW + METHOD),
                board and board.cycles.get(row.op),
                *run,
            ]
            if several:
                one = found.get(row)
                cells += [name, one and one.change and round(one.change, 6), one and one.verdict]
            writer.writerow(map(_inert, cells))
    return out.getvalue().encode()
