"""The scan of sw/src/primitives/lookup.h for 16 entries, with every mask in a register."""

from __future__ import annotations

from functools import reduce
from itertools import pairwise
from operator import xor

from .field import Field
from .program import Words

ENTRIES = 16
STRIP = 4  # words of the result in each turn of the loop


def lookup(field: Field) -> None:
    program = field.program
    entry_words = 4 * field.words
    out, table, index = program.arguments(3)
    above = (program.emit(f"sltiu {{d}}, {{0}}, {i}", index) for i in range(ENTRIES + 1))
    masks = [program.emit("sub {d}, {0}, {1}", *pair) for pair in pairwise(above)]

    def strip(pointers: Words) -> Words:
        to, source = pointers
        for j in range(STRIP):
            words = (program.load(source, i * entry_words + j, "table") for i in range(ENTRIES))
            kept = (program.operate("&", *pair) for pair in zip(words, masks, strict=True))
            program.store(to, [reduce(xor, kept)], j)
        return [pointer + field.bits // 8 * STRIP for pointer in pointers]

    program.repeat(program.emit(f"li {{d}}, {entry_words // STRIP}"), [out, table], strip)
