"""What single-stepping shows: the multiplier's floor, and that the peers use their assembly."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from ..boards.session import Ask
from ..results import Row
from ..samples import Transcript
from ..workspace import JOBS, FlowError, progress
from .machine import this_machine

# An instruction that only the peer's assembly has, and the features with which it should be used.
ASSEMBLY = {
    ("aws-lc", "sign"): ("mulx", {"bmi2", "adx"}),
    ("aws-lc", "ecdh"): ("mulx", {"bmi2", "adx"}),
    ("libsodium", "ecdh"): ("vpmuludq", {"avx"}),
}


def count(ask: Ask, platform: str, pairs: Iterable[tuple[str, str]]) -> list[Row]:
    """For each contender and job: all its instructions, and as variants each kind that it uses."""

    def one(pair: tuple[str, str]) -> list[Row]:
        rows = []
        for sample in Transcript().read(ask(["count", "1", *pair])).samples:
            kind = None if sample.result == "all" else sample.result
            value = round(sample.per_call, 1)
            rows.append(Row(platform, *pair, value, "instructions", "hardware", kind))
        return [row for row in rows if row.value]

    with progress("Single-stepping"), ThreadPoolExecutor(JOBS) as pool:
        return [row for rows in pool.map(one, pairs) for row in rows]


def check_assembly(ask: Ask, platform: str, peers: Sequence[str]) -> list[Row]:
    pairs = [pair for pair in ASSEMBLY if pair[0] in peers]
    rows = count(ask, platform, pairs)
    used = {(row.backend, row.op, row.variant) for row in rows}
    for peer, op in pairs:
        instruction, needs = ASSEMBLY[peer, op]
        if needs <= this_machine().features() and (peer, op, instruction) not in used:
            raise FlowError(f"{peer} ran {op} without {instruction}, so not with its fastest code")
    return rows


def floors(counts: Sequence[Row], times: Sequence[Row]) -> list[Row]:
    """The time that each operation's carry-less multiplications would take if it did no more."""
    interval = {row.op: row.value for row in times if row.backend == "multiplier"}
    total: dict[tuple[str, str], float] = defaultdict(float)
    for row in counts:
        if row.variant in interval:
            total[row.backend, row.op] += row.value * interval[row.variant]
    floor = replace(times[0], source="model", variant="floor", spread=None)
    return [replace(floor, backend=who, op=op, value=round(n)) for (who, op), n in total.items()]
