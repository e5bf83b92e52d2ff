"""Orders instructions for an in-order core, before or after they have their registers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Generic

from .cores import Core
from .instruction import Instruction, Kind, Operand

FENCE = "fence"  # a place that every instruction reads, and a barrier writes
PIPES = {Kind.PRODUCT: "multiplier", Kind.LOAD: "memory", Kind.STORE: "memory"}


def latency(
    core: Core, producer: Instruction[Operand], consumer: Instruction[Operand], source: Operand
) -> int:
    cycles = core.result_latency.get(producer.kind, 1)
    if consumer.kind is Kind.PRODUCT:
        return max(cycles, core.factor_latency)
    if consumer.kind in (Kind.LOAD, Kind.STORE) and source == consumer.sources[0]:
        return max(cycles, core.address_latency)
    return cycles


def predecessors(code: Sequence[Instruction[Operand]]) -> list[dict[int, int]]:
    """For each instruction, the earlier ones that it must follow: with 0 if it may start in the
    same cycle, and otherwise with 1."""
    writer: dict[Hashable, int] = {}
    readers: dict[Hashable, list[int]] = defaultdict(list)
    needs = []
    for i, step in enumerate(code):
        reads: list[Hashable] = [*step.sources, *step.reads, FENCE]
        writes: list[Hashable] = [*step.results, *step.writes]
        if step.kind is Kind.BARRIER:
            writes.append(FENCE)
        need = {j: 0 for name in writes for j in readers.pop(name, ())}
        need |= {writer[name]: 1 for name in reads + writes if name in writer}
        needs.append(need)
        for name in reads:
            readers[name].append(i)
        writer |= dict.fromkeys(writes, i)
    return needs


def dependences(core: Core, code: list[Instruction[Operand]]) -> list[dict[int, int]]:
    """The same, with the cycles that this core needs between them."""
    needs = predecessors(code)
    for step, need in zip(code, needs, strict=True):
        for source in step.sources:
            if writers := [j for j in need if source in code[j].results]:
                j = max(writers)
                need[j] = max(need[j], latency(core, code[j], step, source))
    return needs


class Schedule(Generic[Operand]):
    """Takes whichever of the next `window` instructions can start first."""

    def __init__(self, core: Core, code: list[Instruction[Operand]], window: int) -> None:
        self.core = core
        self.code: list[Instruction[Operand]] = []
        self.cycles = 0  # when the last instruction starts
        self.bundle: list[Instruction[Operand]] = []  # all that start then
        self.retiring = (0, False)  # when the last one retires, and whether beside another
        self.writable: dict[Operand, int] = defaultdict(int)  # from which cycle

        needs = dependences(core, code)
        waiting = self.by_urgency(needs) if window > 1 else list(range(len(code)))
        started: dict[int, int] = {}
        while waiting:
            starts = {
                i: max(
                    [
                        self.free_at(code[i]),
                        *(self.writable[result] for result in code[i].results),
                        *(started[j] + n for j, n in needs[i].items()),
                    ]
                )
                for i in waiting[:window]
                if needs[i].keys() <= started.keys()
            }
            choice = min(starts, key=lambda i: (starts[i], self.can_wait(code[i])))
            waiting.remove(choice)
            started[choice] = starts[choice]
            self.issue(code[choice], starts[choice])

    def by_urgency(self, needs: list[dict[int, int]]) -> list[int]:
        """The given order, but with each slow result moved far enough ahead of its use."""
        due = list(range(len(needs)))
        for i in reversed(range(len(needs))):
            for j, cycles in needs[i].items():
                due[j] = min(due[j], due[i] - cycles * self.core.width)
        return sorted(range(len(needs)), key=due.__getitem__)

    def can_wait(self, step: Instruction[Operand]) -> bool:
        """With two slots, the one multiplier is served first."""
        return self.core.width > 1 and step.kind is not Kind.PRODUCT

    def free_at(self, step: Instruction[Operand]) -> int:
        if len(self.bundle) == self.core.width:
            return self.cycles + 1 + ((self.bundle[-1].kind, step.kind) in self.core.stalls)
        pipe = PIPES.get(step.kind)
        return self.cycles + any(pipe and pipe == PIPES.get(other.kind) for other in self.bundle)

    def issue(self, step: Instruction[Operand], cycle: int) -> None:
        self.bundle = [*self.bundle, step] if cycle == self.cycles else [step]
        self.cycles = cycle + step.delay
        self.code.append(step)
        if self.core.rotates_registers:
            self.retire(step, cycle)

    def retire(self, step: Instruction[Operand], cycle: int) -> None:
        """In order, and up to two in a cycle, of which the second is a simple one or a load."""
        last, paired = self.retiring
        alone = paired or step.kind not in (Kind.SIMPLE, Kind.LOAD)
        done = max(cycle + self.core.result_latency.get(step.kind, 1) + 1, last + alone)
        self.retiring = (done, done == last)
        self.writable |= dict.fromkeys(step.results, done)
