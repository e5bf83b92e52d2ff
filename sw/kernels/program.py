"""Programs, recorded by computing with `Value`s."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .instruction import Instruction, Kind
from .isa import Isa

POOL = "8"  # the local label of a function's 64-bit constants


@dataclass(frozen=True, eq=False)
class Value:
    """A word that is written once."""

    program: Program

    def __xor__(self, other: Value | Shifted) -> Value:
        return self.program.operate("^", self, other)

    def __and__(self, other: int) -> Value:
        return self.program.operate("&", self, other)

    def __add__(self, other: int) -> Value:
        return self.program.operate("+", self, other)

    def __lshift__(self, count: int) -> Shifted:
        return Shifted(self, "<<", count)

    def __rshift__(self, count: int) -> Shifted:
        return Shifted(self, ">>", count)

    def times(self, mnemonic: str, other: Value) -> Value:
        return self.program.emit(f"{mnemonic} {{d}}, {{0}}, {{1}}", self, other, kind=Kind.PRODUCT)


@dataclass(frozen=True)
class Shifted:
    """A shift that may yet become part of the instruction that uses it."""

    source: Value
    operator: str
    count: int

    def value(self) -> Value:
        return self.source.program.operate(self.operator, self.source, self.count)


Words = list[Value]
Step = Instruction[Value]


class Program:
    def __init__(self, isa: Isa) -> None:
        self.isa = isa
        self.steps: list[Step] = []
        self.recipes: dict[Value, Step] = {}  # of values that are made on demand, and never spilled
        self.arrivals: dict[Value, str] = {}  # the registers of the arguments
        self.homes: dict[Value, str] = {}  # the registers in which results must be
        self.loops: dict[Step, tuple[Step, dict[Value, Value]]] = {}  # start: end, {next: state}
        self.first_slot = 0  # of the stack, for spills
        self.pool: list[int] = []
        self._constants: dict[int, Value] = {}
        self._pool_address = self.on_demand(f"lla {{d}}, {POOL}f")

    def emit(self, text: str, *sources: Value, kind: Kind = Kind.SIMPLE) -> Value:
        """A source that is loaded on demand may be loaded here, so this reads its place too."""
        result = Value(self)
        reads = tuple(
            place for v in sources if v in self.recipes for place in self.recipes[v].reads
        )
        self.steps.append(Instruction(text, (result,), sources, kind, reads))
        return result

    def on_demand(self, text: str) -> Value:
        """A constant that the assembler builds in two instructions."""
        result = Value(self)
        self.recipes[result] = Instruction(text, (result,), delay=1)
        return result

    def operate(self, operator: str, a: Value, b: Value | Shifted | int) -> Value:
        isa = self.isa
        if isinstance(b, int):
            if isa.is_immediate(b):
                number = isa.immediate_sign + (hex(b) if b > 255 else str(b))
                return self.emit(f"{isa.immediate_mnemonics[operator]} {{d}}, {{0}}, {number}", a)
            b = self.constant(b)
        text = f"{isa.mnemonics[operator]} {{d}}, {{0}}, {{1}}"
        if isinstance(b, Value):
            return self.emit(text, a, b)
        if isa.shifts_operands:
            shift = f"{isa.immediate_mnemonics[b.operator]} {isa.immediate_sign}{b.count}"
            return self.emit(f"{text}, {shift}", a, b.source)
        return self.emit(text, a, b.value())

    def constant(self, number: int) -> Value:
        if number not in self._constants:
            if self.isa.bits == 32:
                self._constants[number] = self.on_demand(f"li {{d}}, {number:#x}")
            else:
                self._constants[number] = self.load(self._pool_address, len(self.pool), "pool")
                self.pool.append(number)
        return self._constants[number]

    def arguments_in(self, registers: Sequence[str]) -> Words:
        values = [Value(self) for _ in registers]
        self.arrivals = dict(zip(values, registers, strict=True))
        self.steps.append(Instruction("", tuple(values), kind=Kind.BARRIER))
        return values

    def arguments(self, count: int) -> Words:
        return self.arguments_in(self.isa.scratch[:count])

    def load(self, pointer: Value, index: int, place: str = "argument") -> Value:
        result = Value(self)
        self.recipes[result] = self.isa.load(result, pointer, index, place)
        return result

    def load_now(self, pointer: Value, index: int) -> Value:
        """For good, so that the pointer's register need not be kept for loading it again."""
        result = Value(self)
        self.steps.append(self.isa.load(result, pointer, index, "argument"))
        return result

    def store(self, pointer: Value, words: Words, first: int = 0) -> None:
        """An output is one of the inputs or apart from them, so only equal indices can clash."""
        for index, word in enumerate(words, first):
            self.steps.append(self.isa.store(word, pointer, index, "argument"))

    def repeat(self, count: Value, state: Words, body: Callable[[Words], Words]) -> Words:
        """Replaces `state` by body(state), at least once, all in registers. Uses up `count`."""
        first = len(self.steps)
        following = body(state)
        inside = self.steps[first:]
        changing = {*state, *(result for step in inside for result in step.results)}
        changing |= {v for v, recipe in self.recipes.items() if changing & set(recipe.sources)}
        fixed = dict.fromkeys(v for step in inside for v in step.sources if v not in changing)
        label = len(self.loops) + 1
        start = Instruction(f".balign 4\n{label}:", (), (count, *state, *fixed), Kind.BARRIER)
        text = self.isa.count_down_text.replace("LABEL", f"{label}b")
        end = Instruction(text, (), (count, *following, *fixed), Kind.BARRIER)
        self.steps[first:] = [start, *inside, end]
        self.loops[start] = end, dict(zip(following, state, strict=True))
        return following

    def inputs(self, step: Step) -> Words:
        """Its sources, and all that it may take to make them again."""
        recipes = [self.recipes[source] for source in step.sources if source in self.recipes]
        return list(dict.fromkeys([*step.sources, *(v for r in recipes for v in self.inputs(r))]))
