"""Products and squares of GF(2^127) and GF(2^254), on words.

The reductions are those that sw/src/primitives/field/spacing.h explains.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import reduce
from operator import xor

from .program import Program, Value

Words = list[Value]
Operand = Callable[[int], Value]  # word i, fetched only when it is needed


def add(a: Words, b: Words) -> Words:
    return [x ^ y for x, y in zip(a, b, strict=True)]


class Field(ABC):
    """What is common to both ways of multiplying words."""

    def __init__(self, xlen: int) -> None:
        self.program = Program(xlen)
        self.xlen = xlen
        self.words = 128 // xlen

    @abstractmethod
    def product64(self, a: Words, b: Words) -> Words:
        """The 128-bit product of two 64-bit polynomials."""

    @abstractmethod
    def interleave(self, even: Value, odd: Value) -> Words:
        """even^2 + z*odd^2"""

    def operand(self, pointer: str, *parts: int) -> Operand:
        """The sum of these GF(2^127) parts of an input."""
        return lambda i: reduce(
            xor, (self.program.load(pointer, part * self.words + i) for part in parts)
        )

    def product127(self, a: Operand, b: Operand) -> Words:
        """Karatsuba's method on 64-bit halves, with its correction merged into the reduction."""
        n = self.words // 2
        a_low, b_low = ([x(i) for i in range(n)] for x in (a, b))
        low = self.product64(a_low, b_low)
        a_high, b_high = ([x(n + i) for i in range(n)] for x in (a, b))
        high = self.product64(a_high, b_high)
        shared = add(low[n:], high[:n])
        sums = self.product64(add(a_low, a_high), add(b_low, b_high))

        f = add(shared, sums[n:]) + high[n:]
        result = low[:n] + add(add(sums[:n], sums[n:]), low[:n])
        for i in range(self.words):
            result[i] ^= f[i] << 1
            if i > 0:
                result[i] ^= f[i - 1] >> self.xlen - 1
        return result

    def square(self, a: Operand) -> Words:
        if self.xlen == 64:
            high = a(1)
            odd = high ^ high >> 32
            return self.interleave(a(0) ^ odd << 32, odd)
        top = a(3)
        odd = a(2) ^ top
        return self.interleave(a(0), odd) + self.interleave(a(1) ^ odd, top)

    def mul127(self) -> Words:
        return self.product127(self.operand("a1", 0), self.operand("a2", 0))

    def square127(self) -> Words:
        return self.square(self.operand("a1", 0))

    def mul254(self) -> Words:
        def product(*parts: int) -> Words:
            return self.product127(self.operand("a1", *parts), self.operand("a2", *parts))

        sums = product(0, 1)
        low = product(0)
        c1 = add(low, sums)
        return add(low, product(1)) + c1

    def square254(self) -> Words:
        high = [self.operand("a1", 1)(i) for i in range(self.words)]
        low = self.operand("a1", 0)
        return self.square(lambda i: low(i) ^ high[i]) + self.square(high.__getitem__)


class Zbc(Field):
    """Uses clmul and clmulh, but not clmulr, which Zbkc lacks."""

    def word_product(self, a: Value, b: Value) -> Words:
        return [a.apply("clmul", b), a.apply("clmulh", b)]

    def product64(self, a: Words, b: Words) -> Words:
        """On RV32 four products take 12 instructions, and Karatsuba's three would take 13."""
        if self.xlen == 64:
            return self.word_product(a[0], b[0])
        middle = add(self.word_product(a[0], b[1]), self.word_product(a[1], b[0]))
        low = self.word_product(a[0], b[0])
        second = low[1] ^ middle[0]
        high = self.word_product(a[1], b[1])
        return [low[0], second, high[0] ^ middle[1], high[1]]

    def interleave(self, even: Value, odd: Value) -> Words:
        return add(self.word_product(even, even), [x << 1 for x in self.word_product(odd, odd)])


class Spacing32(Field):
    """Integer spacing on RV32. It avoids mulhu, which takes four cycles on the CV32E40X."""

    def phase(self, index: int, bits: int) -> Value:
        """Every third bit, from bit `index`."""
        return self.program.constant(sum(1 << i for i in range(index, bits, 3)))

    def half_product(self, a: Words, b: Words) -> Value:
        """16 x 16 bits, from their phases. No column has more than six terms, which fit 3 bits."""
        columns = (reduce(xor, (a[i] * b[(k - i) % 3] for i in range(3))) for k in range(3))
        return reduce(xor, (column & self.phase(k, 32) for k, column in enumerate(columns)))

    def word_product(self, a: Value, b: Value) -> Words:
        def phases(x: Value) -> Words:
            return [x & self.phase(i, 16) for i in range(3)]

        a_low, b_low = phases(a), phases(b)
        low = self.half_product(a_low, b_low)
        a_high, b_high = phases(a >> 16), phases(b >> 16)
        a_sum, b_sum = add(a_low, a_high), add(b_low, b_high)
        high = self.half_product(a_high, b_high)
        middle = low ^ high ^ self.half_product(a_sum, b_sum)
        return [low ^ middle << 16, high ^ middle >> 16]

    def product64(self, a: Words, b: Words) -> Words:
        low = self.word_product(a[0], b[0])
        high = self.word_product(a[1], b[1])
        shared = low[1] ^ high[0]
        sums = self.word_product(a[0] ^ a[1], b[0] ^ b[1])
        return [low[0], shared ^ low[0] ^ sums[0], shared ^ high[1] ^ sums[1], high[1]]

    def interleave(self, even: Value, odd: Value) -> Words:
        for size in (1, 2, 4, 8, 16):
            swapped = (even >> size ^ odd) & self.program.constant(2**32 // (2**size + 1))
            odd ^= swapped
            even ^= swapped << size
        return [even, odd]
