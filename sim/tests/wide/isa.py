"""The instructions of docs/wide.md as (word, rs1, rs2), and what those on elements compute."""

from vectors.model import SQRT_B, A, B, Field, frobenius127, mul127

MAPS = [
    lambda x: x,
    lambda x: A * x,
    lambda x: A * A * x,
    Field.conjugate,
    lambda x: SQRT_B * x,
    lambda x: B * x,
    lambda x: Field(x.x1),
]
FINISHES = [lambda x: x, lambda x: x * x, lambda x: Field(frobenius127(x.x0, 126))]

SUM, PRODUCT, SQUARES, ADD_IF = (0x0B | i << 13 for i in range(4))
SELECT, GENERATOR, PUT, ERASE = (0x2B | i << 13 for i in range(4))
GET, FACTOR, MULTIPLY_ADD, HASH_PUT, HASH_ROUNDS, HASH_GET, HASH_ERASE = (
    0x5B | i << 12 for i in range(7)
)


def on_elements(op, d=0, a=0, b=0, rs1=0, rs2=0):
    return op | d << 7 | a << 20 | b << 26, rs1, rs2


def total(d, a, b=0, how=0, finish=0):
    return on_elements(SUM | how << 15 | finish << 18, d, a, b)


def integer(op, index=0, rs1=0, rs2=0):
    return op | index << 25, rs1, rs2


def put(d, bits):
    words = [bits >> 32 * i & 0xFFFFFFFF for i in range(8)]
    return [on_elements(PUT, d, 0, d, *words[i : i + 2]) for i in range(0, 8, 2)]


GET_LAST = [integer(GET, i) for i in range(8)]


def as_field(bits):
    """Either half may use bit 127."""
    return Field(*(mul127(half, 1) for half in divmod(bits, 2**128)[::-1]))
