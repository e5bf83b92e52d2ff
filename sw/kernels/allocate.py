"""Gives a program's values their registers, under the standard calling convention."""

from __future__ import annotations

import re
from collections import deque
from itertools import count

from .program import Program, Value

SCRATCH = [f"a{i}" for i in range(3, 8)] + [f"t{i}" for i in range(7)]
SAVED = [f"s{i}" for i in range(12)] + ["ra"]


class Allocation:
    """One pass. When no register is free, it evicts the value whose next use is furthest off."""

    def __init__(self, program: Program, registers: list[str]) -> None:
        self.program = program
        self.free = deque(registers)  # used in turn, which leaves the scheduler room to move
        self.held: dict[Value, str] = {}
        self.slots: dict[Value, int] = {}
        self.slot_count = 0
        self.code: list[str] = []
        self.uses: dict[Value, deque[int]] = {value: deque() for value in program.values}
        for time, value in enumerate(program.values):
            for source in dict.fromkeys(value.sources):
                self.uses[source].append(time)
        for value in program.values:
            if not value.repeatable:  # those wait for their first use
                self.compute(value)

    def on_stack(self, mnemonic: str, register: str, slot: int) -> str:
        return f"{mnemonic} {register}, {slot * self.program.xlen // 8}(sp)"

    def take_register(self, keep: tuple[Value, ...]) -> str:
        if self.free:
            return self.free.popleft()
        victim = max((v for v in self.held if v not in keep), key=lambda v: self.uses[v][0])
        register = self.held.pop(victim)
        if not victim.repeatable and victim not in self.slots:
            slot = self.slots[victim] = next(i for i in count() if i not in self.slots.values())
            self.slot_count = max(self.slot_count, slot + 1)
            self.code.append(self.on_stack(self.program.store_mnemonic, register, slot))
        return register

    def fetch(self, value: Value, keep: tuple[Value, ...]) -> str:
        if value not in self.held:
            register = self.held[value] = self.take_register(keep)
            self.code.append(
                value.text.format(d=register)
                if value.repeatable
                else self.on_stack(self.program.load_mnemonic, register, self.slots[value])
            )
        return self.held[value]

    def compute(self, value: Value) -> None:
        sources = [self.fetch(source, value.sources) for source in value.sources]
        for source in dict.fromkeys(value.sources):
            self.uses[source].popleft()
            if not self.uses[source]:
                self.free.append(self.held.pop(source))
                self.slots.pop(source, None)
        if "{d}" in value.text:
            self.held[value] = self.take_register(())
        self.code.append(value.text.format(*sources, d=self.held.get(value)))

    def with_frame(self) -> list[str]:
        named = set(re.findall(r"\w+", " ".join(self.code)))
        saved = list(enumerate((r for r in SAVED if r in named), self.slot_count))
        size = -(-(self.slot_count + len(saved)) * self.program.xlen // 128) * 16
        if size == 0:
            return self.code
        return [
            f"addi sp, sp, -{size}",
            *(self.on_stack(self.program.store_mnemonic, r, slot) for slot, r in saved),
            *self.code,
            *(self.on_stack(self.program.load_mnemonic, r, slot) for slot, r in saved),
            f"addi sp, sp, {size}",
        ]


def allocations(program: Program) -> list[list[str]]:
    """The program with each number of callee-saved registers, since saving them has a price."""
    return [Allocation(program, SCRATCH + SAVED[:n]).with_frame() for n in range(len(SAVED) + 1)]
