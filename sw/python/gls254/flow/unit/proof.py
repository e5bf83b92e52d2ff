"""Proves a unit right for all operands, at full width, under every sequence of handshakes.

The gates run on polynomials in the bits of the operations that are under way. A solver drowns in a
multiplier, but this one is bilinear, so its polynomials stay small. Each state is tried with and
without an operation on offer, and with and without back-pressure. When a result leaves, whatever
still depends on its operation becomes unknown and the others move up. So there are finitely many
states, and visiting them all covers runs of any length.

In each state the handshake must be a constant, so that timing depends on no operand, and a result
on offer must be the ISA's polynomial for the oldest operation.
"""

from __future__ import annotations

import itertools
from dataclasses import dataclass

from ..workspace import FlowError
from .circuit import UNDEFINED, Circuit
from .isa import NAMES, expected
from .polynomials import ONE, ZERO, Polynomial, Polynomials, variables

MOST_CYCLES = 256  # for a result to come, or for an empty unit to become ready
MOST_OPERATIONS = 8
MOST_STATES = 5000


@dataclass(frozen=True)
class Proof:
    latencies: frozenset[int]  # all that occur without back-pressure
    interval: int
    complete: bool  # otherwise the timing is proved, but some results are not known


@dataclass(frozen=True)
class _State:
    registers: tuple[Polynomial, ...]
    ages: tuple[int | None, ...] = ()  # of each operation, unless back-pressure has delayed it
    idle: int = 0  # cycles in which the unit owed a result, or was empty but not ready
    owes_valid: bool = False
    owes_ready: bool = False


class _Prover:
    def __init__(self, circuit: Circuit, only_zbkc: bool) -> None:
        self.circuit, self.only_zbkc, self.algebra = circuit, only_zbkc, Polynomials()
        self.xlen = len(circuit.inputs["a_i"])
        self.span = 2 * self.xlen + 2  # variables of an operation: a, b, and two for op
        self.operations = [self._operation(slot) for slot in range(MOST_OPERATIONS + 1)]
        spare = len(self.operations) * self.span
        self.undefined = variables(range(spare, spare + len(circuit.inputs[UNDEFINED])))
        self.wanted = expected(self.algebra, *self.operations[0].values())
        self.latencies: set[int] = set()
        self.complete = True

    def _operation(self, slot: int) -> dict[str, list[Polynomial]]:
        *bits, high, reverse = variables(range(slot * self.span, (slot + 1) * self.span))
        # Every legal op and no other: 1 unless `high`, and then 2 if `reverse` or else 3.
        is_clmulr = ZERO if self.only_zbkc else self.algebra.choose(high, ZERO, reverse)
        op = [self.algebra.xor(ONE, is_clmulr), high]
        return {"op_i": op, "a_i": bits[: self.xlen], "b_i": bits[self.xlen :]}

    def _check_result(self, result: list[Polynomial]) -> None:
        for bit, (got, wanted) in enumerate(zip(result, self.wanted, strict=True)):
            if got is None or wanted is None:
                self.complete = False
            elif got != wanted:
                # With just the variables of a shortest term set, no other term is 1.
                term = min(got ^ wanted, key=lambda term: (term.bit_count(), term))
                rest, a = divmod(term, 1 << self.xlen)
                rest, b = divmod(rest, 1 << self.xlen)
                name = NAMES[(1, 3, 1, 2)[rest & 3]]
                cause = ", as it depends on a later operation or on an x" if rest > 3 else ""
                raise FlowError(f"bit {bit} of {name}({a:#x}, {b:#x}) is wrong{cause}")

    def cycle(self, state: _State, offer: bool, take: bool) -> tuple[bool, bool, _State]:
        """Whether the unit is ready, whether it offers a result, and what comes next."""
        controls = {"rst_ni": True, "in_valid_i": offer, "out_ready_i": take}
        inputs: dict[str, list[Polynomial]] = {k: [ONE if v else ZERO] for k, v in controls.items()}
        inputs[UNDEFINED] = self.undefined
        inputs |= self.operations[len(state.ages)] if offer else {}
        outputs, registers = self.circuit.step(self.algebra, state.registers, inputs)
        for name in ("in_ready_o", "out_valid_o"):
            if outputs[name][0] not in (ZERO, ONE):
                raise FlowError(
                    f"its timing is not fixed: {name} depends on the operands, on op_i, or on a "
                    "register that is not reset"
                )
        ready, valid = outputs["in_ready_o"] == [ONE], outputs["out_valid_o"] == [ONE]

        if state.owes_valid and not valid:
            raise FlowError("it withdraws a result before out_ready_i takes it")
        if state.owes_ready and take and not ready:
            raise FlowError("it lowers in_ready_o with no new operation and no back-pressure")
        if valid and not state.ages:
            raise FlowError("it offers a result when no operation of an earlier cycle awaits one")
        if valid:
            self._check_result(outputs["result_o"])
            self.latencies.update(age for age in state.ages[:1] if age is not None)

        ages = [None if age is None or (valid and not take) else age + 1 for age in state.ages]
        if offer and ready:
            ages.append(None if None in ages else 1)
        gone = int(valid and take)
        under_way = range(gone * self.span, len(ages) * self.span)
        registers = [self.algebra.track(x, under_way) for x in registers]
        del ages[:gone]

        waits = not valid if state.ages else not ready
        if state.idle >= MOST_CYCLES:
            what = "a result does not come" if state.ages else "in_ready_o does not rise"
            raise FlowError(f"{what} within {MOST_CYCLES} cycles")
        if len(ages) > MOST_OPERATIONS:
            raise FlowError(f"it loses operations, or holds more than {MOST_OPERATIONS}")
        idle = state.idle + 1 if waits else 0
        after = _State(tuple(registers), tuple(ages), idle, valid and not take, ready and not offer)
        return ready, valid, after

    def visit_all(self, start: _State) -> None:
        seen, waiting = {start}, [start]
        while waiting:
            state = waiting.pop()
            choices = itertools.product((False, True), repeat=2)
            ready, valid, after = zip(*(self.cycle(state, *c) for c in choices), strict=True)
            if len(set(valid)) > 1:
                raise FlowError("out_valid_o depends on in_valid_i or out_ready_i within a cycle")
            if ready[:2] != ready[2:]:
                raise FlowError("in_ready_o depends on in_valid_i within a cycle")
            for new in after:
                if new not in seen:
                    seen.add(new)
                    waiting.append(new)
            if len(seen) > MOST_STATES:
                raise FlowError(f"its control has more than {MOST_STATES} states")

    def interval(self, state: _State) -> int:
        """The longest gap between operations, when one is always on offer and nothing waits."""
        seen, gap, longest = set(), 0, 0
        while (state, gap) not in seen:
            seen.add((state, gap))
            ready, _, state = self.cycle(state, True, True)
            gap = 0 if ready else gap + 1
            longest = max(longest, gap)
        return longest + 1


def prove_unit(circuit: Circuit, only_zbkc: bool) -> Proof:
    """Raises, with the cause, if the unit breaks its contract."""
    prover = _Prover(circuit, only_zbkc)
    start = _State(tuple(circuit.reset(prover.algebra)))
    prover.visit_all(start)
    return Proof(frozenset(prover.latencies), prover.interval(start), prover.complete)
