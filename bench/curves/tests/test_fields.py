"""The prime fields on words that make their rare carries, in C and in each assembly."""

import random

import pytest

from bench.curves.prime.assembly import FIELDS
from bench.curves.runner import Case, Program, curves_build

ARITHMETIC = {"host": "c", "rv32-zbc": "assembly", "rv64-zbc": "assembly", "m4": "integer+neon"}


def times(a, b):
    if len(a) == 1:
        return [a[0] * b[0]]
    return [a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]]


def expected(name, p, a, b, c):
    def linear(*weights):
        return [
            sum(w * v for w, v in zip(weights, vs, strict=False))
            for vs in zip(a, b, c, strict=True)
        ]

    return {
        "add": lambda: (linear(1, 1), b),
        "sub": lambda: (a, linear(1, -1)),
        "add_sub": lambda: (linear(1, -1), linear(1, 1)),
        "add_two": lambda: (linear(1, 1, 1), b),
        "sub_two": lambda: (a, linear(1, -1, -1)),
        "mul": lambda: (times(a, b), b),
        "square": lambda: (times(a, a), b),
        "is_zero": lambda: ([all(v % p == 0 for v in a)], b),
        "three_halves": lambda: (linear(3 * pow(2, -1, p)), b),
        "times_mu": lambda: (times(a, [2, 1]), b),
    }[name]()


def operand(chance, modulus):
    bits, c, p = modulus.bits, modulus.c, modulus.p
    words = (
        chance.choice([0, 1, 2**31, 2**32 - 1, chance.getrandbits(32)]) for _ in range(bits // 32)
    )
    patterned = sum(word << 32 * i for i, word in enumerate(words))
    edge = chance.choice([0, 0, p, -c, c]) + chance.choice([0, 0, -1, -1, -2, 1])
    return chance.choice([patterned, edge % 2**bits, edge % 2**bits])


@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.parametrize("target", ARITHMETIC)
def test_operations_on_unreduced_elements(space, target, field):
    modulus, chance = FIELDS[field], random.Random(field + target)
    build = curves_build(space, target)
    program = Program(build, build.program(f"field_{field}"), calls_in_an_image=350)
    methods = program.methods()
    print("arithmetic:", methods[0].field)
    assert methods[0].field == ("c" if (target, field) == ("m4", "256_189") else ARITHMETIC[target])

    def joined(parts):
        return sum(part << modulus.bits * i for i, part in enumerate(parts))

    calls = []
    for method in methods:
        for _ in range(300 if method.name in ("mul", "square") else 80):
            a, b, c = (
                [operand(chance, modulus) for _ in range(256 // modulus.bits)] for _ in "abc"
            )
            results = expected(method.name, modulus.p, a, b, c)
            answer = tuple(joined(part % modulus.p for part in parts) for parts in results)
            calls.append((method, Case("", "mul", joined(a), joined(b), (joined(c), 0), answer)))
    for (method, case), reply in zip(calls, program.run(calls), strict=True):
        assert reply.point == case.answer, (method.name, case)
