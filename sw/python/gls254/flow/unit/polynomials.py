"""Boolean functions in algebraic normal form, in which equal functions are equal values.

A polynomial is the set of its terms, and a term has a bit set for each of its variables. None is a
function that is not known: it depends on something that is not tracked, or it grew too large.
"""

from __future__ import annotations

from collections.abc import Iterable

Polynomial = frozenset[int] | None

ZERO, ONE = frozenset[int](), frozenset({0})
MOST_TERMS = 1 << 14


def variables(indices: Iterable[int]) -> list[Polynomial]:
    return [frozenset({1 << index}) for index in indices]


class Polynomials:
    """Remembers its results, since most gates see the same values in many cycles."""

    zero: Polynomial = ZERO
    one: Polynomial = ONE

    def __init__(self) -> None:
        self._known = {ZERO: ZERO, ONE: ONE}  # equal results share one object
        self._sums: dict[tuple[Polynomial, Polynomial], Polynomial] = {}
        self._products: dict[tuple[Polynomial, Polynomial], Polynomial] = {}
        self._shifted: dict[tuple[Polynomial, range], Polynomial] = {}

    def _keep(self, terms: Iterable[int]) -> Polynomial:
        result = frozenset(terms)
        return self._known.setdefault(result, result) if len(result) <= MOST_TERMS else None

    def unknown(self) -> Polynomial:
        return None

    def xor(self, x: Polynomial, y: Polynomial) -> Polynomial:
        if x is None or y is None:
            return None
        if (x, y) not in self._sums:
            self._sums[x, y] = self._keep(x ^ y)
        return self._sums[x, y]

    def _times(self, x: Polynomial, y: Polynomial) -> Polynomial:
        if x is None or y is None or len(x) * len(y) > MOST_TERMS:
            return None
        if (x, y) not in self._products:
            terms: set[int] = set()
            for term in (s | t for s in x for t in y):
                terms.remove(term) if term in terms else terms.add(term)
            self._products[x, y] = self._keep(terms)
        return self._products[x, y]

    def choose(self, select: Polynomial, if_0: Polynomial, if_1: Polynomial) -> Polynomial:
        if select == ZERO or if_0 == if_1:
            return if_0
        if select == ONE:
            return if_1
        return self.xor(if_0, self._times(select, self.xor(if_0, if_1)))

    def track(self, x: Polynomial, kept: range) -> Polynomial:
        """Stops tracking all variables but these, which are renumbered from 0."""
        if x is None:
            return None
        if (x, kept) not in self._shifted:
            lost = any(term >> kept.stop or term % (1 << kept.start) for term in x)
            self._shifted[x, kept] = None if lost else self._keep(term >> kept.start for term in x)
        return self._shifted[x, kept]
