"""Products of words on RISC-V."""

from __future__ import annotations

from functools import reduce
from operator import xor

from . import eight_products
from .field import Field, add
from .program import Value, Words


def phase(index: int, spacing: int, bits: int) -> int:
    """Every `spacing`th bit, from bit `index`."""
    return sum(1 << i for i in range(index, bits, spacing))


def phases(word: Value, spacing: int, bits: int) -> Words:
    return [word & phase(i, spacing, bits) for i in range(spacing)]


def columns(mnemonic: str, a: Words, b: Words) -> Words:
    """Word k has phase k of the product, and carries in the gaps between."""
    n = len(a)
    return [reduce(xor, (a[i].times(mnemonic, b[k - i]) for i in range(n))) for k in range(n)]


def drop_carries(words: Words, bits: int) -> Value:
    return reduce(xor, (word & phase(k, len(words), bits) for k, word in enumerate(words)))


class Zbc(Field):
    """Uses clmul and clmulh, but not clmulr, which Zbkc lacks."""

    def word_product(self, a: Value, b: Value, addend: Words) -> Words:
        return add([a.times("clmul", b), a.times("clmulh", b)], addend)

    def product64(self, a: Words, b: Words) -> tuple[Words, Words]:
        """On RV32 four products take 12 instructions, and Karatsuba's three would take 13."""
        low, carried = self.word_product(a[0], b[0], [])
        if self.bits == 64:
            return [low], [carried]
        middle = self.word_product(a[1], b[0], self.word_product(a[0], b[1], [carried]))
        return [low, middle[0]], self.word_product(a[1], b[1], middle[1:])

    def interleave(self, even: Value, odd: Value) -> Words:
        evens, odds = (self.word_product(x, x, []) for x in (even, odd))
        return [x ^ y << 1 for x, y in zip(evens, odds, strict=True)]


class Zbc64(Zbc):
    """On RV64 both operands of a product fit in the registers, so each word is loaded once."""

    order = ("high", "sums", "low")

    def product254(self, a: Value, b: Value) -> Words:
        def product(x: Words, y: Words) -> Words:
            return self.product127(x.__getitem__, y.__getitem__)

        def part(first: int) -> list[Words]:
            return [[self.program.load_now(x, first + i) for i in (0, 1)] for x in (a, b)]

        a0, b0 = part(0)
        low = product(a0, b0)
        a1, b1 = part(2)
        upper = add(low, product(add(a0, a1), add(b0, b1)))
        return add(low, product(a1, b1)) + upper

    def square(self, a: Words) -> Words:
        """Reduces afterwards. A square has no odd bits, so a shift by one loses nothing."""
        (third, top), low = (self.word_product(word, word, []) for word in a[::-1])
        folded = third ^ top
        return [low[0] ^ folded << 1, low[1] ^ top << 1 ^ folded]


class Spacing32(Field):
    """Integer spacing on RV32. It avoids mulhu, which takes four cycles on the CV32E40X."""

    def word_product(self, a: Value, b: Value, addend: Words) -> Words:
        """Karatsuba's method on 16-bit pieces. No column has over six terms, which fit 3 bits."""

        def product(x: Words, y: Words) -> Value:
            return drop_carries(columns("mul", x, y), 32)

        a_low, b_low = (phases(x, 3, 16) for x in (a, b))
        low = product(a_low, b_low)
        a_high, b_high = (phases((x >> 16).value(), 3, 16) for x in (a, b))
        high = product(a_high, b_high)
        middle = low ^ high ^ product(add(a_low, a_high), add(b_low, b_high))
        return add([low ^ middle << 16, high ^ middle >> 16], addend)

    def product254(self, a: Value, b: Value) -> Words:
        return eight_products.product254(self, a, b)


class Spacing64(Field):
    """Integer spacing on RV64. A half keeps its four columns apart until all sums are made. An
    upper half has a fifth word, which is free of carries."""

    def product64(self, a: Words, b: Words) -> tuple[Words, Words]:
        """A column of 16 terms overflows its four bits, but only into the upper half. So there the
        lowest four bits of `a` are multiplied on their own, which makes no carries."""
        x, y = phases(a[0], 4, 64), phases(b[0], 4, 64)
        nibble = a[0] & 15
        lower = columns("mul", x, y)
        rest = reduce(xor, (nibble.times("mulhu", word) for word in y[1:]))
        return lower, [*columns("mulhu", [word & -16 for word in x], y), rest]

    def settle(self, half: Words) -> Words:
        return add([drop_carries(half[:4], 64)], half[4:])
