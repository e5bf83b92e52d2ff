"""The recodings keep their promises, and give the digits of the papers' own algorithms."""

import ctypes
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.curves import initialisers
from bench.curves.parameters import our_entries
from gls254.flow.build import Build

SPLIT = {name: entry for name, entry in our_entries().items() if "split_basis" in entry}


@pytest.fixture(scope="module")
def library(space):
    build = Build(space, "host")
    build.make("recodings")
    return ctypes.CDLL(str(build.folder / "bin/librecodings.so"))


def integers(*values):
    return b"".join((value % 2**256).to_bytes(32, "little") for value in values)


def below(limit):
    """Hypothesis alone seldom draws numbers that fill their range."""
    uniform = st.binary(min_size=40, max_size=40).map(lambda b: int.from_bytes(b) % limit)
    small = st.integers(0, limit - 1)
    return uniform | small | small.map(lambda k: limit - 1 - k)


@given(below(2**256), st.booleans(), st.integers(2, 8))
def test_wnaf(library, k, negate, width):
    digits = (ctypes.c_int8 * 257)(*[99] * 257)
    length = library.wnaf_var(digits, integers(k), negate, width)
    places = [i for i, digit in enumerate(digits) if digit]
    assert sum(digit << i for i, digit in enumerate(digits)) == (-k if negate else k)
    assert all(digits[i] % 2 and abs(digits[i]) < 2 ** (width - 1) for i in places)
    assert all(b - a >= width for a, b in pairwise(places))
    assert length == max(places, default=-1) + 1


def aligned_row(k, signs):
    """The inner loop of algorithms 1, 3 and 4, and what it leaves of k."""
    digits = []
    for sign in signs:
        digits.append(sign * (k & 1))
        k = (k - digits[-1]) // 2
    return digits, k


def sign_row(k, length):
    direction = 1 if k > 0 else -1
    return [direction * (2 * (abs(k) >> i + 1 & 1) - 1) for i in range(length - 1)] + [direction]


def recode_sac(library, scalars, length, width):
    columns = (ctypes.c_uint8 * 128)()
    library.recode_sac(columns, integers(*scalars), len(scalars), length, width)
    return columns[: length // width]


def rows_of(columns, count, width):
    """The signed digits of each scalar, lowest first."""
    rows = [[] for _ in range(count)]
    for column in columns:
        for t in range(width):
            bits = column >> 1 + t * count
            same = t == width - 1 or bits >> count - 1 & 1
            sign = (-1 if column & 1 else 1) * (1 if same else -1)
            for j, row in enumerate(rows):
                row.append(sign * (j == 0 or bits >> j - 1 & 1))
    return rows


@pytest.mark.parametrize(
    ("count", "length", "width", "extended"),
    [
        pytest.param(4, 64, 1, False, id="basic"),
        pytest.param(2, 127, 1, False, id="basic in two dimensions"),
        pytest.param(2, 128, 2, False, id="windowed"),
        pytest.param(2, 64, 2, False, id="a partition"),
        pytest.param(4, 65, 1, True, id="extended"),
        pytest.param(2, 66, 2, True, id="extended and windowed"),
        pytest.param(1, 64, 4, True, id="a signed scalar"),
        pytest.param(1, 256, 4, False, id="a whole scalar"),
    ],
)
@given(data=st.data())
def test_glv_sac(library, count, length, width, extended, data):
    limit = 2 ** (length - 1 - (extended and count > 1))
    signs = st.sampled_from([1, -1] if extended else [1])
    scalars = [data.draw(signs) * (data.draw(below(limit)) | (j == 0)) for j in range(count)]
    columns = recode_sac(library, scalars, length, width)
    rows = rows_of(columns, count, width)
    assert max(columns) < 2 ** (count * width)
    assert [sum(digit << i for i, digit in enumerate(row)) for row in rows] == scalars
    assert rows[0] == sign_row(scalars[0], length)
    assert [(row, 0) for row in rows[1:]] == [aligned_row(k, rows[0]) for k in scalars[1:]]


def test_the_first_example_of_the_paper(library):
    columns = recode_sac(library, [11, 6, 14, 3], 5, 1)
    assert [(column >> 1, column & 1) for column in columns] == [
        (4, 0),
        (7, 1),
        (4, 0),
        (1, 1),
        (3, 0),
    ]


@given(st.integers(2, 8), st.data())
def test_mlsb_set(library, rows, data):
    length = data.draw(st.integers(1, 256 // rows))
    k = data.draw(below(2 ** (rows * length))) | 1
    columns = (ctypes.c_uint8 * 128)(*[255] * 128)
    carry = library.recode_comb(columns, integers(k), rows, length)
    signs, *others = rows_of(columns[:length], rows, 1)
    digits = [digit for row in others for digit in row]
    assert sum(digit << i for i, digit in enumerate([*signs, *digits, carry])) == k
    assert signs == sign_row(k, length)
    assert (digits, carry) == aligned_row(k >> length, signs * (rows - 1))


@pytest.mark.parametrize("name", SPLIT)
@given(data=st.data())
def test_split(library, name, data):
    entry = SPLIT[name]
    r, size = int(entry["r"], 16), len(entry["split_basis"])
    text, bits = initialisers.lattice(entry)
    numbers = [
        sum(int(word, 16) << 64 * i for i, word in enumerate(re.findall(r"0x[\da-f]+", group)))
        for group in re.findall(r"\{[^{}]*\}", text)
    ]
    rows = (numbers[i : i + size] + [0] * (4 - size) for i in range(0, len(numbers), size))
    k, out = data.draw(below(r)), ctypes.create_string_buffer(40 * size)
    library.split_for_test(out, integers(k), b"".join(integers(*row) for row in rows), size)

    parts = [
        int.from_bytes(out[i : i + 32], "little") * (-1 if out.raw[i + 32] else 1)
        for i in range(0, 40 * size, 40)
    ]
    weights = [1]
    for mapping in entry["endomorphisms"]:
        weights += [weight * int(mapping["eigenvalue"], 16) for weight in weights]
    assert sum(part * weight for part, weight in zip(parts, weights, strict=True)) % r == k
    assert max(map(abs, parts)) < 2**bits
