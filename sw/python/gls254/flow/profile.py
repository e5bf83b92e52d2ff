"""The harness's profile (sim/harness/profile.h), sorted into kinds of work."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

# A function belongs to the first part whose pattern its name matches.
PARTS = {
    "field products": r"_mul(127|254)$",
    "field squares": r"_square(127|254)$",
    "table scans": r"^lookup|_lookup$",
    "programs in the wide unit": r"^(program|total_of)_",
    "hash": r"^gls254_(wide_)?(hash|message)_",
    "scalars": r"^gls254_(wide_)?(mod|limbs|recode)_|^(divide|fold|reduce|add_order_if"
    r"|add_scalar_multiple|difference_of|lattice_step|to_bit_string|append_naf|challenge_signs)",
    "copying and wiping": r"^mem(cpy|set)$|^gls254_wipe|^(load|store)_point|^wide_",
    "field sums and control": r"",
}


@dataclass
class Interval:
    cycles: Counter[str] = field(default_factory=Counter)  # of each part
    instructions: int = 0


def part_of(function: str) -> str:
    return next(part for part, pattern in PARTS.items() if re.search(pattern, function))


def read_timed_intervals(path: Path) -> list[Interval]:
    """One interval for each sample: from a first reading of the clock to the second."""
    intervals: dict[int, Interval] = defaultdict(Interval)
    for line in path.read_text().splitlines():
        index, function, cycles, instructions = line.split()
        intervals[int(index)].cycles[part_of(function)] += int(cycles)
        intervals[int(index)].instructions += int(instructions)
    return [intervals[index] for index in range(1, len(intervals), 2)]
