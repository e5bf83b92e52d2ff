"""Straight-line programs, recorded by computing with `Value`s."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Value:
    """One instruction and its result. In `text`, {d} is the result and {0}, {1} are the sources."""

    program: Program
    text: str
    sources: tuple[Value, ...] = ()
    repeatable: bool = False  # computing it again is cheaper than a spill

    def apply(self, mnemonic: str, other: Value) -> Value:
        return self.program.emit(f"{mnemonic} {{d}}, {{0}}, {{1}}", self, other)

    def __xor__(self, other: Value) -> Value:
        return self.apply("xor", other)

    def __and__(self, other: Value) -> Value:
        return self.apply("and", other)

    def __mul__(self, other: Value) -> Value:
        return self.apply("mul", other)

    def __lshift__(self, count: int) -> Value:
        return self.program.emit(f"slli {{d}}, {{0}}, {count}", self)

    def __rshift__(self, count: int) -> Value:
        return self.program.emit(f"srli {{d}}, {{0}}, {count}", self)


class Program:
    """A leaf function whose arguments are pointers: a0 to its output, a1 and a2 to its inputs."""

    def __init__(self, xlen: int) -> None:
        self.xlen = xlen
        self.load_mnemonic, self.store_mnemonic = ("ld", "sd") if xlen == 64 else ("lw", "sw")
        self.values: list[Value] = []
        self._constants: dict[int, Value] = {}

    def emit(self, text: str, *sources: Value, repeatable: bool = False) -> Value:
        self.values.append(Value(self, text, sources, repeatable))
        return self.values[-1]

    def constant(self, number: int) -> Value:
        if number not in self._constants:
            self._constants[number] = self.emit(f"li {{d}}, {number:#x}", repeatable=True)
        return self._constants[number]

    def load(self, pointer: str, index: int) -> Value:
        offset = index * self.xlen // 8
        return self.emit(f"{self.load_mnemonic} {{d}}, {offset}({pointer})", repeatable=True)

    def finish(self, results: list[Value]) -> None:
        """Stores the output. That comes after every load, so it may overlap an input."""
        for index, value in enumerate(results):
            self.emit(f"{self.store_mnemonic} {{0}}, {index * self.xlen // 8}(a0)", value)
