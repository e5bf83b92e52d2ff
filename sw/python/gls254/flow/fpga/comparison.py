"""The comparison as a board shows it: `gls254 device bench`."""

from __future__ import annotations

from collections.abc import Sequence

from ...commands.console import printable
from ...device import Device
from ..report import MAIN_OPS, speed_up_table
from ..results import Results, Row
from ..samples import Transcript, by_operation
from ..workspace import progress


def compare_on(board: Device, names: Sequence[str]) -> str:
    """One round is enough, since the core has no cache and repeats itself exactly."""
    with progress("Benchmarking"):
        lines = list(board.benchmark(" ".join(["warm 1", *(names or MAIN_OPS)])))
    samples = Transcript().read(lines).samples
    rows = [
        Row("board", printable(backend), op, round(sum(ticks) / calls), "cycles", "hardware")
        for (backend, op), (calls, ticks) in by_operation(
            samples, [s.ticks for s in samples]
        ).items()
    ]
    ops = {row.op: MAIN_OPS.get(row.op, printable(row.op)) for row in rows}
    return speed_up_table(Results(rows, {}), ops, "cycles", "cycles")
