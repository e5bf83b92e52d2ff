"""The check against the generalised GHS attack: see docs/ghs.md. scan.h does the work."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from gls254.flow.workspace import JOBS, FlowError, Workspace
from vectors.model import Field, clmul, little


@dataclass(frozen=True)
class Subject:
    """The curves over GF(2^(2*degree)) that have this many points."""

    name: str
    degree: int
    order: int

    def __post_init__(self) -> None:
        if abs(self.order - 4**self.degree - 1) > 2 ** (self.degree + 1):
            raise FlowError(f"no curve over {self.field} has the order {self.order:#x}")
        if self.order % 4 != 2:
            raise FlowError(
                f"{self.order:#x} is not twice an odd number, as a GLS curve's order is"
            )

    @property
    def field(self) -> str:
        return f"GF(2^{2 * self.degree})"

    @property
    def twist_order(self) -> int:
        return (2 << 2 * self.degree) + 2 - self.order


@dataclass(frozen=True)
class Scan:
    factor: int
    arithmetic: str
    candidates: int
    multiplied: int
    weak_b: Field | None


def factors(degree: int) -> list[int]:
    """The irreducible factors of x^degree + 1 other than x + 1. For a prime degree 2^d - 1 those
    are all the irreducible polynomials of degree d."""
    size = degree + 1
    products = {clmul(a, b) for a in range(2, size) for b in range(2, size)}
    return [f for f in range(size, 2 * size) if f not in products]


def scan(space: Workspace, program: Path, subject: Subject, factor: int) -> Scan:
    job = bytes([subject.degree, factor]) + little(subject.order) + little(subject.twist_order)
    output = space.run(f"Scanning factor {factor:#x}", [program], stdin=job)
    arithmetic, candidates, multiplied, *b = output.split()
    weak_b = Field(*(int(part, 16) for part in b)) if b else None
    return Scan(factor, arithmetic, int(candidates), int(multiplied), weak_b)


def scans(space: Workspace, program: Path, subject: Subject) -> Iterator[Scan]:
    """One for each factor, on all cores, until one finds a weak curve."""
    pool = ThreadPoolExecutor(JOBS)
    try:
        for done in pool.map(lambda f: scan(space, program, subject, f), factors(subject.degree)):
            yield done
            if done.weak_b is not None:
                return
    finally:
        pool.shutdown(cancel_futures=True)
