"""A graph as the unit's instructions: each sum takes in the maps before it and a square after."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from .graph import EFFECTS, MAPS, Graph, Node


@dataclass(frozen=True)
class Step:
    """A node as it is computed. `detail` is a sum's map and finish."""

    op: str
    result: Node
    sources: tuple[Node, ...] = ()
    number: int = 0
    detail: tuple[str, str] = ("SAME", "PLAIN")


def is_map(node: Node) -> bool:
    return (node.op, node.number) in MAPS


def is_term(node: Node) -> bool:
    """Whether a sum can apply it to its second operand for nothing."""
    return is_map(node) or node.op == "keep"


class Selection:
    def __init__(self, graph: Graph) -> None:
        self.zero = graph.zero
        self.uses: Counter[Node] = Counter()
        for node in reversed(graph.nodes):
            if node.op in EFFECTS or self.uses[node]:
                self.uses.update(node.operands)

        needed: set[Node] = set()
        groups = []
        for node in reversed(graph.nodes):
            if node.op in EFFECTS or node in needed:
                groups.append(self.compute(node))
                needed.update(source for step in groups[-1] for source in step.sources)
        self.steps = [step for group in reversed(groups) for step in group]

    def terms(self, node: Node) -> list[Node]:
        """Those of a sum, and of the sums in it that nothing else uses."""
        if node.op != "add":
            return [node]
        inner = ([x] if self.uses[x] > 1 else self.terms(x) for x in node.operands)
        return [term for terms in inner for term in terms]

    def total(self, result: Node, terms: list[Node], finish: str) -> list[Step]:
        """A term that is masked cannot be the last if there is a finish."""
        terms = sorted(terms, key=lambda term: (is_term(term), term.op != "keep"))
        if is_term(terms[0]) and (len(terms) == 1 or self.uses[terms[0]] == 1):
            terms.insert(0, self.zero)
        if len(terms) == 1 or (terms[-1].op == "keep" and finish != "PLAIN"):
            terms.append(self.zero)
        steps, so_far = [], terms[0]
        for i, term in enumerate(terms[1:], 2):
            last = i == len(terms)
            value = result if last else Node("part", 0, ())
            if term.op == "keep":
                steps.append(Step("add_if", value, (so_far, *term.operands), term.number))
            else:
                how = (MAPS.get((term.op, term.number), "SAME"), finish if last else "PLAIN")
                source = term.operands[0] if is_map(term) else term
                steps.append(Step("sum", value, (so_far, source), detail=how))
            so_far = value
        return steps

    def compute(self, node: Node) -> list[Step]:
        if node.op == "add" or is_term(node):
            return self.total(node, self.terms(node), "PLAIN")
        if node.op == "root" or (node.op, node.number) == ("square", 1):
            (source,) = node.operands
            terms = self.terms(source) if self.uses[source] == 1 else [source]
            return self.total(node, terms, "ROOT" if node.op == "root" else "SQUARED")
        if node.op != "held":
            return [Step(node.op, node, node.operands, node.number)]
        return []
