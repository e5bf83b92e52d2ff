"""What the ISA says of the three instructions, bit by bit, on values of any kind."""

from __future__ import annotations

from collections.abc import Sequence

from .circuit import Algebra, Value

NAMES = {1: "clmul", 2: "clmulr", 3: "clmulh"}  # by the low bits of funct3


def expected(
    algebra: Algebra[Value], op: Sequence[Value], a: Sequence[Value], b: Sequence[Value]
) -> list[Value]:
    xlen = len(a)
    product = [algebra.zero] * (2 * xlen)
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            product[i + j] = algebra.xor(product[i + j], algebra.choose(x, algebra.zero, y))
    clmul, clmulr, clmulh = product[:xlen], product[xlen - 1 : -1], product[xlen:]
    return [
        algebra.choose(op[1], low, algebra.choose(op[0], reverse, high))
        for low, reverse, high in zip(clmul, clmulr, clmulh, strict=True)
    ]
