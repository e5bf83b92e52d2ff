"""The constants that sw/src/tables/tables.h describes, as C initialisers."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .model import G, Point, frobenius127, half_trace127, integer, little

NOTICE = "/* Generated from the model in vectors/. Do not edit: run `make generate`. */\n"


def row(data: bytes) -> str:
    pieces = (integer(data[i : i + 8]) for i in range(0, len(data), 8))
    return "{" + ", ".join(f"{piece:#018x}" for piece in pieces) + "},\n"


def matrix(linear_map: Callable[[int], int]) -> str:
    """Row 127 is the image of z^127 = z^63 + 1, for values that are not fully reduced."""
    powers = [1 << i for i in range(127)] + [1 << 63 | 1]
    return "".join(row(little(linear_map(power), 16)) for power in powers)


def points(tables: Iterable[Iterable[Point]]) -> str:
    def affine(p: Point) -> str:
        inverse = G.Z / p.Z
        return row(bytes(p.X * inverse) + bytes(p.S * inverse * inverse))

    return "".join("{\n" + "".join(map(affine, table)) + "},\n" for table in tables)


def gaussian_window(base: Point) -> list[Point]:
    odd = [n * base for n in (1, 3, 5, 7)]
    return [p + q.endomorphism() for p in odd for q in odd]


def multiples(base: Point, factors: range) -> list[Point]:
    return [n * base for n in factors]


def files() -> dict[str, str]:
    tables = {
        "half_trace": matrix(half_trace127),
        "square_21": matrix(lambda a: frobenius127(a, 21)),
        "square_63": matrix(lambda a: frobenius127(a, 63)),
        "gaussian": points(gaussian_window(8**j * G) for j in range(43)),
        "plain": points(multiples(2 ** (35 * j) * G, range(1, 17)) for j in range(4)),
        "naf": points(multiples(2 ** (64 * j) * G, range(1, 128, 2)) for j in range(2)),
    }
    return {f"sw/src/tables/{name}.inc": NOTICE + text for name, text in tables.items()}
