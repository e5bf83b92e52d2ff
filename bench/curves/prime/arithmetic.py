"""Arithmetic modulo 2^n - c in full words, recorded for the scheduler of sw/kernels.

Any n-bit integer is a valid element: reduction is incomplete. For p = 2^127 - c the modulus is 2p.
RISC-V has no carry flag, so each sum of words costs an `sltu` as well.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from sw.kernels.program import Program, Value, Words


@dataclass(frozen=True)
class Modulus:
    bits: int
    c: int
    p: int


class Arithmetic:
    def __init__(self, program: Program, modulus: Modulus) -> None:
        self.program, self.modulus = program, modulus
        self.word_bits = program.isa.bits
        self.count = modulus.bits // self.word_bits
        self.c = program.on_demand(f"li {{d}}, {modulus.c}")

    def op(self, mnemonic: str, a: Value, b: Value | int) -> Value:
        if isinstance(b, int):
            return self.program.emit(f"{mnemonic}i {{d}}, {{0}}, {b}", a)
        return self.program.emit(f"{mnemonic} {{d}}, {{0}}, {{1}}", a, b)

    def total(self, small: Sequence[Value]) -> Value:
        """Of words whose sum fits in one."""
        return small[0] if len(small) == 1 else self.op("add", self.total(small[:-1]), small[-1])

    def step(self, mnemonic: str, word: Value, terms: Sequence[Value]) -> tuple[Value, Words]:
        """Adds or subtracts each term, and gives a carry or a borrow for each."""
        carries = []
        for term in terms:
            before, word = word, self.op(mnemonic, word, term)
            carries.append(
                self.op("sltu", *((word, term) if mnemonic == "add" else (before, term)))
            )
        return word, carries

    def chain(self, mnemonic: str, a: Words, *others: Words) -> tuple[Words, Value]:
        """a plus or minus the others, which may be shorter, and what is carried out."""
        words: Words = []
        carry: Words = []
        for i, word in enumerate(a):
            terms = [b[i] for b in others if i < len(b)] + carry
            result, carries = self.step(mnemonic, word, terms)
            words.append(result)
            carry = [self.total(carries)]
        return words, carry[0]

    def times_c(self, small: Value) -> Value:
        return self.op("sll", small, 1) if self.modulus.c == 2 else small.times("mul", self.c)

    def wrap(self, mnemonic: str, words: Words, top: Value) -> Words:
        """words plus or minus top * 2^n. If that carries again, the low word has room for c."""
        words, carry = self.chain(mnemonic, words, [self.times_c(top)])
        return [self.op(mnemonic, words[0], self.times_c(carry)), *words[1:]]

    def add(self, a: Words, *others: Words) -> Words:
        return self.wrap("add", *self.chain("add", a, *others))

    def sub(self, a: Words, *others: Words) -> Words:
        return self.wrap("sub", *self.chain("sub", a, *others))

    def negate(self, a: Words) -> Words:
        """The complement of a is c - 1 - a."""
        excess = self.program.emit(f"li {{d}}, {self.modulus.c - 1}")
        words, borrow = self.chain("sub", [self.op("xor", word, -1) for word in a], [excess])
        return [self.op("sub", words[0], self.times_c(borrow)), *words[1:]]

    def three_halves(self, a: Words) -> Words:
        """a + floor(a/2), and for an odd a also (p + 1)/2."""
        bits, half = self.word_bits, (self.modulus.p + 1) // 2
        odd = self.program.emit("neg {d}, {0}", a[0] & 1)
        pieces = (half >> bits * i & (1 << bits) - 1 for i in range(self.count))
        signed = (piece - (piece >> bits - 1 << bits) for piece in pieces)
        extra = [
            odd if piece == -1 else self.op("and", odd, self.program.emit(f"li {{d}}, {piece}"))
            for piece in signed
        ]
        shifted = [self.op("srl", word, 1) for word in a]
        for i, above in enumerate(a[1:]):
            shifted[i] = self.op("or", shifted[i], self.op("sll", above, bits - 1))
        return self.add(a, shifted, extra)

    def doubled(self, a: Words) -> Words:
        """With one more word."""
        words = [self.op("sll", a[0], 1)]
        for below, word in zip(a, [*a[1:], None], strict=True):
            top = self.op("srl", below, self.word_bits - 1)
            words.append(top if word is None else self.op("or", top, self.op("sll", word, 1)))
        return words

    def row(self, a: Words, factor: Value, addend: Words) -> Words:
        """a * factor + addend, in one more word than a. A product plus two words fits in two."""
        words: Words = []
        carry: Words = []
        for i, word in enumerate(a):
            low, high = word.times("mul", factor), word.times("mulhu", factor)
            low, carries = self.step("add", low, addend[i : i + 1] + carry)
            words.append(low)
            carry = [self.total([high, *carries])]
        return words + carry

    def product(self, a: Words, b: Words, addend: Sequence[Value] = ()) -> Words:
        words = list(addend)
        for i, factor in enumerate(b):
            words[i:] = self.row(a, factor, words[i:])
        return words

    def square(self, a: Words) -> Words:
        """Each product of two different words is made once, and their sum is doubled."""
        cross: Words = []  # from word 1 on
        for i, factor in enumerate(a[:-1]):
            cross[2 * i :] = self.row(a[i + 1 :], factor, cross[2 * i :])
        diagonal = [word.times(half, word) for word in a for half in ("mul", "mulhu")]
        return diagonal[:1] + self.chain("add", diagonal[1:], self.doubled(cross))[0]

    def fold(self, wide: Words) -> tuple[Words, Value]:
        """Leaves n bits, and a top word of at most c."""
        low, high = wide[: self.count], wide[self.count :]
        if self.modulus.c == 2:
            *twice, top = self.doubled(high)
            words, carry = self.chain("add", low, twice)
            return words, self.total([top, carry])
        *words, top = self.row(high, self.c, low)
        return words, top

    def reduce(self, wide: Words, *tops: Value) -> Words:
        words, top = self.fold(wide)
        return self.wrap("add", words, self.total([top, *tops]))

    def two_products(self, a: Words, b: Words, c: Words, d: Words) -> Words:
        """a*b + c*d, with one reduction."""
        first = self.product(a, b)
        wide = self.product(c, d, first[: self.count])
        high, carry = self.chain("add", wide[self.count :], first[self.count :])
        return self.reduce(wide[: self.count] + high, self.times_c(carry))
