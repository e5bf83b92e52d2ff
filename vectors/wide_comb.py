"""The wide unit's table of the generator, for its ROM and for its software twin.

With the bits k_j of any k below 2^256, k*G = OFFSET + the sum of (2*k_j - 1) * 2^j * G/2. So there
is nothing to recode. Table t of four has the sums for the positions 64t, 64t + 8, ... 64t + 56 in
which the last sign is positive, and eight rows share them, with a doubling between two rows.
"""

from __future__ import annotations

import struct
from functools import cache

from .model import B, Field, G, Point, R, integer
from .tables import NOTICE, row, stored

TABLES, TEETH, ROWS = 4, 8, 8


def bare(point: bytes) -> bytes:
    """The stored x and s of the point plus N. See sw/src/point/point.h."""
    x, s = (Field(integer(point[i : i + 16]), integer(point[i + 16 : i + 32])) for i in (0, 32))
    toggled = B / x
    return bytes(toggled) + bytes(toggled * toggled * (s + x) * INVERSE_B)


INVERSE_B = Field(1) / B


def table(teeth: list[Point]) -> list[Point]:
    entries = [teeth[-1]]
    for tooth in reversed(teeth[:-1]):
        entries = [entry + term for entry in entries for term in (-tooth, tooth)]
    return entries


@cache
def rom() -> list[bytes]:
    """A sum needs one bare operand. The first table meets a doubled total, which is that one."""
    teeth = [pow(2, -1, R) * G]
    while len(teeth) < TABLES * TEETH:
        teeth.append(2**ROWS * teeth[-1])
    tables = [[*map(stored, table(teeth[i : i + TEETH]))] for i in range(0, len(teeth), TEETH)]
    return tables[0] + [bare(entry) for entries in tables[1:] for entry in entries]


def initialiser(point: bytes) -> str:
    return row(struct.unpack("<8Q", point), 16)


def module() -> str:
    words = [f"    256'h{point[i : i + 32][::-1].hex()}" for point in rom() for i in (0, 32)]
    contents = ",\n".join(words)
    return f"""\
// The x and s of multiples of the generator: see vectors/wide_comb.py.
module wide_generator_rom (
  input  logic         clk_i,
  input  logic         read_i,
  input  logic [9:0]   address_i,
  output logic [255:0] element_o
);

  logic [255:0] elements[{len(words)}] = '{{
{contents}
  }};

  always_ff @(posedge clk_i) begin
    if (read_i) element_o <= elements[address_i];
  end

endmodule
"""


def files() -> dict[str, str]:
    start = (2**256 - 1) * pow(2, -1 - ROWS, R) * G  # which ROWS doublings make OFFSET
    return {
        "rtl/wide/wide_generator_rom.sv": NOTICE + module(),
        "sw/src/wide/generator_rom.inc": NOTICE + "".join(map(initialiser, rom())),
        "sw/src/wide/generator_start.inc": NOTICE + initialiser(stored(start))[1:-3] + "\n",
    }
