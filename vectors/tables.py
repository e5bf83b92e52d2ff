"""The constants that sw/src/tables/tables.h describes, as C initialisers."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterable

from .model import G, Point, frobenius127, half_trace127

NOTICE = "/* Generated from the model in vectors/. Do not edit: run `make generate`. */\n"


def row(numbers: Iterable[int], digits: int) -> str:
    return "{" + ", ".join(f"0x{number:0{digits}x}" for number in numbers) + "},\n"


def braces(rows: Iterable[str]) -> str:
    return "{\n" + "".join(rows) + "},\n"


def matrix(linear_map: Callable[[int], int]) -> str:
    """It has the image of z^127 = z^63 + 1 too, for values that are not fully reduced."""
    images = [linear_map(power) for power in [1 << i for i in range(127)] + [1 << 63 | 1]]
    return "".join(
        braces(row((image >> 32 * k & 0xFFFFFFFF for image in images[j::16]), 8) for k in range(4))
        for j in range(16)
    )


def points(tables: Iterable[Iterable[Point]]) -> str:
    def affine(p: Point) -> str:
        inverse = G.Z / p.Z
        return row(struct.unpack("<8Q", bytes(p.X * inverse) + bytes(p.S * inverse * inverse)), 16)

    return "".join(braces(map(affine, table)) for table in tables)


def gaussian_window(base: Point) -> list[Point]:
    odd = [n * base for n in (1, 3, 5, 7)]
    return [p + q.endomorphism() for p in odd for q in odd]


def multiples(base: Point, factors: range) -> list[Point]:
    return [n * base for n in factors]


def files() -> dict[str, str]:
    tables = {
        "half_trace": matrix(half_trace127),
        "square_7": matrix(lambda a: frobenius127(a, 7)),
        "square_21": matrix(lambda a: frobenius127(a, 21)),
        "square_63": matrix(lambda a: frobenius127(a, 63)),
        "gaussian": points(gaussian_window(8**j * G) for j in range(43)),
        "plain": points(multiples(2 ** (35 * j) * G, range(1, 17)) for j in range(4)),
        "naf": points(multiples(2 ** (64 * j) * G, range(1, 128, 2)) for j in range(2)),
    }
    return {f"sw/src/tables/{name}.inc": NOTICE + text for name, text in tables.items()}
