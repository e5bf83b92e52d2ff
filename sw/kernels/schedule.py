"""Orders instructions for a single-issue core on which a load or a clmul is one cycle late."""

from __future__ import annotations

import re
from dataclasses import dataclass

WINDOW = 12  # how far ahead to look for an instruction that fills a gap


@dataclass(frozen=True, eq=False)
class Instruction:
    text: str
    reads: frozenset[str]
    writes: frozenset[str]
    late: bool

    @staticmethod
    def parse(text: str) -> Instruction:
        mnemonic = text.split(maxsplit=1)[0]
        first, *others = re.findall(r"\b(?:[ast]\d+|ra|sp)\b", text)
        # Stack slots are distinct places, but any two of the arguments may overlap.
        place = text.rsplit(maxsplit=1)[-1] if "(sp)" in text else "arguments"
        if mnemonic in ("sw", "sd"):
            return Instruction(text, frozenset([first, *others]), frozenset([place]), late=False)
        load = mnemonic in ("lw", "ld")
        reads = frozenset([*others, place] if load else others)
        return Instruction(text, reads, frozenset([first]), load or mnemonic.startswith("clmul"))

    def must_follow(self, earlier: Instruction) -> bool:
        return bool(earlier.writes & (self.reads | self.writes) or earlier.reads & self.writes)

    def waits_for(self, previous: Instruction) -> bool:
        return previous.late and bool(previous.writes & self.reads)


def schedule(code: list[str]) -> tuple[int, list[str]]:
    """An estimate of the cycles, and the code. It keeps its order except to avoid a stall."""
    waiting = [Instruction.parse(text) for text in code]
    done = [waiting.pop(0)]
    cycles = 1
    while waiting:
        ready = (
            candidate
            for i, candidate in enumerate(waiting[:WINDOW])
            if not candidate.waits_for(done[-1])
            and not any(candidate.must_follow(earlier) for earlier in waiting[:i])
        )
        choice = next(ready, waiting[0])
        cycles += 1 + choice.waits_for(done[-1]) + choice.text.startswith("li ")
        waiting.remove(choice)
        done.append(choice)
    return cycles, [instruction.text for instruction in done]
