"""The binary curves against plain affine arithmetic, on scalars that strain their recodings and
reach the exceptional cases of their formulas."""

import ctypes
import random
from functools import cache
from itertools import product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bench.curves import kat
from bench.curves.parameters import our_entries, read_curves
from bench.curves.runner import Case, curves_build, programs
from vectors.model import clmul, little

NAMES = ("binary257-random", "binary254-gls-random", "gls254-weierstrass")


def remainder(a, n, k):
    while high := a >> n:
        a ^= high << n ^ high << k ^ high
    return a


def euclid_inverse(a, n, k):
    u, v, g, h = a, 1 << n | 1 << k | 1, 1, 0
    while u != 1:
        if u.bit_length() < v.bit_length():
            u, v, g, h = v, u, h, g
        shift = u.bit_length() - v.bit_length()
        u, g = u ^ v << shift, g ^ h << shift
    return g


def mul254(a, b):
    (a1, a0), (b1, b0) = divmod(a, 1 << 128), divmod(b, 1 << 128)
    low = clmul(a0, b0)
    c0, c1 = low ^ clmul(a1, b1), low ^ clmul(a0 ^ a1, b0 ^ b1)
    return remainder(c0, 127, 63) | remainder(c1, 127, 63) << 128


def inverse254(a):
    conjugate = a ^ a >> 128
    return mul254(conjugate, euclid_inverse(mul254(a, conjugate), 127, 63))


def mul257(a, b):
    parts = [[x >> 128 * i & 2**128 - 1 for i in range(3)] for x in (a, b)]
    total = 0
    for (i, x), (j, y) in product(*map(enumerate, parts)):
        total ^= clmul(x, y) << 128 * (i + j)
    return remainder(total, 257, 41)


def add(name, p, q):
    """By chords and tangents, for points that are not opposite."""
    mul, inverse, a = mul254, inverse254, 1 << 128
    if "257" in name:
        mul, inverse, a = mul257, lambda x: euclid_inverse(x, 257, 41), 1
    (x1, y1), (x2, y2) = p, q
    slope = x1 ^ mul(y1, inverse(x1)) if p == q else mul(y1 ^ y2, inverse(x1 ^ x2))
    x = mul(slope, slope) ^ slope ^ x1 ^ x2 ^ a
    return x, mul(slope, x ^ x1) ^ x ^ y1


@cache
def power_of_two(name, n):
    if n == 0:
        return read_curves()[name].generator
    return add(name, power_of_two(name, n - 1), power_of_two(name, n - 1))


@cache
def multiple(name, k):
    top = k.bit_length() - 1
    rest = k - (1 << top)
    return (
        add(name, power_of_two(name, top), multiple(name, rest))
        if rest
        else power_of_two(name, top)
    )


@cache
def cases(name):
    r, chance, entry = read_curves()[name].r, random.Random(name), our_entries()[name]
    half = (r + 1) // 2
    scalars = [1, r - 2, half, half - 1, 2**128 - 1, int("55" * 31, 16), chance.randrange(r)]
    # Halving recodes these as the least and the greatest integers.
    scalars += [sign * pow(half, n, r) % r for n in (128, r.bit_length() + 1) for sign in (1, -1)]
    if "split_basis" in entry:  # the corners of the split, where its parts are longest
        value = int(entry["endomorphisms"][0]["eigenvalue"], 16)
        (a, b), (c, d) = ([int(x, 16) for x in row] for row in entry["split_basis"])
        corners = [((a + s * c) // 2 + value * ((b + s * d) // 2)) % r for s in (1, -1)]
        scalars += [*corners, *(k * pow(half, 128, r) % r for k in corners)]

    g, found = multiple(name, 1), []
    for k in scalars:
        found.append(Case(hex(k), "mulgen", k, 1, g, multiple(name, k)))
        found.append(Case(hex(k), "mul", k, 1, g, multiple(name, k)))
    # With p = G, these meet equal or opposite points on the way: in the chain, and in a bucket.
    k = scalars[6]
    pairs = [(1, 1), (3, 3), (k, k), (2, 1), (1, 2), (k + 1, r - k), (half, half)]
    pairs += [(1, r - 2), (r - 1, 2), (r - 2, 1), (2**200 + 1, r - 2**200)]
    return found + [
        Case(f"{k:#x}, {m:#x}", "mul_double", k, m, g, multiple(name, (k + m) % r))
        for k, m in pairs
    ]


@pytest.mark.parametrize("target", ["host", "rv32-zbc", "rv64-zbc"])
@pytest.mark.parametrize("name", NAMES[:2])
def test_hard_scalars_give_the_products_of_affine_arithmetic(space, target, name):
    [program] = programs(curves_build(space, target), ["curve_" + name.replace("-", "_")])
    calls = kat.calls_for(program.methods(), cases(name))
    assert len(calls) > 60
    assert kat.mismatches(calls, program.run(calls)) == []


@pytest.fixture(scope="module")
def scale(space, tmp_path_factory):
    path, folder = tmp_path_factory.mktemp("scale") / "scale.so", space.sources / "bench/curves"
    includes = [f"-I{folder}", f"-I{space.sources}/sw/src"]
    command = ["cc", "-O1", "-shared", "-fPIC", *includes, folder / "binary/scale.c", "-o", path]
    space.run("Compiling the recoding for halving", command)
    library = ctypes.CDLL(str(path))

    def scaled(k, r, n):
        scaling, out = (ctypes.c_uint64 * 12)(), (ctypes.c_uint64 * 4)()
        library.scaling_set_up(scaling, type(out).from_buffer_copy(little(r)), n)
        library.scale(out, type(out).from_buffer_copy(little(k)), scaling)
        return int.from_bytes(out, "little")

    return scaled


ODD = st.integers(1, 2**255 - 1).map(lambda x: 2 * x + 1)
ORDERS = st.sampled_from([read_curves()[name].r for name in NAMES])


@given(k=st.integers(0, 2**256 - 1), r=ORDERS | ODD, n=st.integers(0, 257))
@example(k=2**256 - 1, r=2**256 - 1, n=257)
@example(k=2**256 - 2, r=2**256 - 1, n=0)
def test_the_recoding_for_halving_is_undone_by_as_many_halvings(scale, k, r, n):
    scaled = scale(k, r, n)
    assert scaled < r
    assert scaled * pow(2, -n, r) % r == k % r
