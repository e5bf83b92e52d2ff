"""Writes the parameters of comparison-curves.json as C initialisers, into constants/."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

from .parameters import element, our_entries

FOLDER = Path(__file__).with_name("constants")


def limbs(value: int) -> str:
    """Negative numbers are in two's complement, on 256 bits."""
    value = value % (1 << 256) if value < 0 else value
    words = [value >> shift & (1 << 64) - 1 for shift in range(0, value.bit_length() or 1, 64)]
    return "{" + ", ".join(f"LIMBS_OF({word:#x}U)" for word in words) + "}"


def first_row_of_inverse(basis: list[list[int]]) -> list[Fraction]:
    """The c for which the sum of c[i] * basis[i] is (1, 0, ...), by Gauss-Jordan elimination."""
    size = len(basis)
    rows = [[*(Fraction(row[j]) for row in basis), Fraction(j == 0)] for j in range(size)]
    for i in range(size):
        rows[i] = [value / rows[i][i] for value in rows[i]]
        for j in set(range(size)) - {i}:
            rows[j] = [a - rows[j][i] * b for a, b in zip(rows[j], rows[i], strict=True)]
    return [row[-1] for row in rows]


def lattice(entry: dict[str, Any]) -> tuple[str, int]:
    """A `lattice` of split.h, and the bits of its parts. Rows are negated so that no rounding
    constant is negative."""
    basis = [[int(value, 16) for value in row] for row in entry["split_basis"]]
    weights = first_row_of_inverse(basis)
    basis = [[v if w > 0 else -v for v in row] for w, row in zip(weights, basis, strict=True)]
    # Rounding is off by a half, and by k times the error in the constant.
    error = Fraction(1, 2) + Fraction(int(entry["r"], 16), 1 << 257)
    bound = max(error * sum(map(abs, column)) for column in zip(*basis, strict=True))
    bits = int(bound + 1).bit_length()
    if bits >= 256 // len(basis):
        raise ValueError(f"the parts of a scalar of {entry['name']} may not fit")
    rounding = ", ".join("{" + limbs(round(abs(w) * 2**256)) + "}" for w in weights)
    rows = ", \\\n    ".join("{" + ", ".join("{" + limbs(v) + "}" for v in r) + "}" for r in basis)
    return f"{{{{{rounding}}}, {{ \\\n    {rows}}}}}", bits


def definitions(entry: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "CURVE_NAME", f'"{entry["name"]}"'
    yield "CURVE_R_BITS", str(entry["r_bits"])
    values: dict[str, object] = {key: entry[key] for key in ("r", "a", "b", "d") if key in entry}
    values |= {f"g{key}": value for key, value in entry["generator"].items()}
    for key, value in values.items():
        yield f"CURVE_{key.upper()}", limbs(element(value))
    for mapping in entry.get("endomorphisms", []):
        for key, value in mapping["constants"].items():
            yield f"{mapping['name']}_{key}".upper(), limbs(element(value))
    yield "CURVE_DIMENSION", str(len(entry.get("split_basis", [1])))
    if "split_basis" in entry:
        text, bits = lattice(entry)
        yield "CURVE_PART_BITS", str(bits)
        yield "CURVE_LATTICE", text
    else:
        yield "CURVE_PART_BITS", str(entry["r_bits"])


def generated() -> dict[Path, str]:
    heading = "/* Written by bench/curves/initialisers.py. */\n"
    return {
        FOLDER / (re.sub(r"\W", "_", name.lower()) + ".inc"): heading
        + "".join(f"#define {key} {value}\n" for key, value in definitions(entry))
        for name, entry in our_entries().items()
    }
