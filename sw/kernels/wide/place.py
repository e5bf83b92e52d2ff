"""Gives each value of a program one of the unit's elements."""

from __future__ import annotations

from .graph import Node
from .selection import Step

ARRIVED, FIRST_SELECTED = 7, 32  # as in sw/src/wide
NO_VALUE = ("store", "encode", "is_zero", "trace", "give", "return")


def place(steps: list[Step]) -> dict[Node, int]:
    """A value that the program gives goes straight to its element, if that is free by then. Other
    values lie above ARRIVED, or failing that in such an element until its own value comes."""
    last_use = {source: i for i, step in enumerate(steps) for source in step.sources}
    wanted = {step.sources[0]: step.number for step in reversed(steps) if step.op == "give"}
    due = {wanted[step.result]: i for i, step in enumerate(steps) if step.result in wanted}
    places = {node: node.number for node in last_use if node.op == "held"}
    holds = {element: node for node, element in places.items()}

    def is_free(element: int, now: int) -> bool:
        held = holds.get(element)
        return held is None or (held not in wanted and last_use.get(held, 0) <= now)

    for now, step in enumerate(steps):
        if step.op not in NO_VALUE:
            end = last_use.get(step.result, now)
            choices = [wanted[step.result]] if step.result in wanted else []
            choices += range(ARRIVED + 1, FIRST_SELECTED)
            choices += [element for element, time in due.items() if time >= end]
            element = next((choice for choice in choices if is_free(choice, now)), None)
            if element is None:
                raise ValueError("a program needs more elements than the unit has")
            places[step.result], holds[element] = element, step.result
    return places
