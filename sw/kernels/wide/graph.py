"""A recorded program as a graph, in which equal values are one and trivial ones are gone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

TRUE = 2**32 - 1  # as a truth table

MAPS = {
    ("times_u", 0): "TIMES_U",
    ("times_u2", 0): "TIMES_U2",
    ("conjugate", 0): "CONJUGATE",
    ("binomial", 27): "TIMES_BETA",
    ("binomial", 54): "TIMES_B",
    ("high", 0): "HIGH",
}

CONDITIONS = ("decode", "is_zero", "trace")
EFFECTS = (*CONDITIONS, "store", "encode", "give", "return")


@dataclass(frozen=True, eq=False)
class Node:
    op: str
    number: int
    operands: tuple[Node, ...]


class Graph:
    def __init__(self, lines: Iterable[str]) -> None:
        self.nodes: list[Node] = []  # in the order of the formulas
        self.zero = self.node("held", 0)
        values: list[Node] = []
        bits = 0
        for op, number, *operands in map(str.split, lines):
            if op == "bits":
                bits = int(number, 16)
            else:
                sources = [values[int(operand)] for operand in operands]
                values.append(self.simplest(op, bits if op == "constant" else int(number), sources))

    def node(self, op: str, number: int, *operands: Node) -> Node:
        """To reuse an older value would hold an element for too long."""
        if op not in EFFECTS:
            for old in self.nodes if op in ("held", "constant") else self.nodes[-16:]:
                if (old.op, old.number, old.operands) == (op, number, operands):
                    return old
        self.nodes.append(Node(op, number, operands))
        return self.nodes[-1]

    def add(self, a: Node, b: Node) -> Node:
        for x, y in ((a, b), (b, a)):
            if x is self.zero:
                return y
            if y.op == "add" and x in y.operands:
                return y.operands[y.operands[0] is x]
        return self.node("add", 0, a, b)

    def simplest(self, op: str, number: int, sources: list[Node]) -> Node:
        if op == "add":
            return self.add(*sources)
        if op == "products":
            products = [self.node("product", 0, *sources[i : i + 2]) for i in (0, 2) if sources[i:]]
            return self.add(*products) if products[1:] else products[0]
        if op == "square":
            return self.node(op, max(number, 1), *sources)
        if op in ("keep", "return"):
            number &= TRUE
        if op == "keep" and number in (0, TRUE):
            return sources[0] if number else self.zero
        if (op, number) in MAPS and sources[0] is self.zero:
            return self.zero
        return self.node(op, number, *sources)
