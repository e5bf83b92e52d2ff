"""The laws of the public group and scalar calls, and what they do with invalid objects."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vectors.answers import EDGE_SCALARS
from vectors.model import MU, G, R, little

scalars = st.sampled_from([0, *EDGE_SCALARS]) | st.integers(0, R - 1)


def scalar(lib, k):
    return lib.checked("scalar_decode", "scalar", little(k % R))


def point(lib, k):
    return lib.output("point_mul_generator", "point", scalar(lib, k))


@given(a=scalars, b=scalars, count=st.integers(0, 300), choice=st.sampled_from([0, 1, 2**31]))
def test_points_follow_their_logarithms(lib, a, b, count, choice):
    for backend in lib.backends():
        p, q = point(lib, a), point(lib, b)  # made by the backend before this one
        assert lib.backend_select(backend) == 0
        for name, inputs, logarithm in [
            ("add", (p, q), a + b),
            ("add", (p, p), 2 * a),
            ("sub", (p, q), a - b),
            ("sub", (p, p), 0),
            ("negate", (p,), -a),
            ("double", (p, count), a << count),
            ("endomorphism", (p,), a * MU),
            ("mul", (p, scalar(lib, b)), a * b),
            ("select", (p, q, choice), b if choice else a),
            ("neutral", (), 0),
            ("generator", (), 1),
        ]:
            result, expected = lib.output(f"point_{name}", "point", *inputs), point(lib, logarithm)
            encodings = {lib.checked("point_encode", 32, x).raw for x in (result, expected)}
            assert len(encodings) == 1, (backend, name)
            assert lib.point_equal(result, expected) == 1
            assert lib.point_equal(result, point(lib, logarithm + 1)) == 0
        assert lib.point_equal(p, q) == (a == b)


@given(a=scalars, b=scalars)
def test_scalar_negation_and_equality(lib, a, b):
    negated = lib.output("scalar_negate", "scalar", scalar(lib, a))
    assert lib.checked("scalar_encode", 32, negated).raw == little(-a % R)
    assert lib.scalar_equal(negated, scalar(lib, -a)) == 1
    assert lib.scalar_equal(scalar(lib, a), scalar(lib, b)) == (a == b)


def test_generator_is_the_models(lib):
    assert lib.checked("point_encode", 32, lib.output("point_generator", "point")).raw == bytes(G)


def test_failed_decoding_leaves_an_invalid_object(lib):
    p, k = point(lib, 5), scalar(lib, 5)
    assert lib.point_decode(p, b"\xff" * 32) == lib.ERROR_POINT
    assert lib.scalar_decode(k, little(R)) == lib.ERROR_SCALAR
    assert not any(p.raw + k.raw)
    assert lib.scalar_invert(k, scalar(lib, 0)) == lib.ERROR_SCALAR
    assert not any(k.raw)
    p = point(lib, 5)
    assert lib.hash_to_curve_prehashed(p, b"", bytes(32), 32) == lib.ERROR_HASH_NAME
    assert not any(p.raw)


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        *((f"point_{name}", ["point", "point"]) for name in ("add", "sub", "select")),
        *((f"point_{name}", ["point"]) for name in ("negate", "double", "endomorphism")),
        ("point_mul", ["point", "scalar"]),
        ("point_mul_generator", ["scalar"]),
        *((f"scalar_{name}", ["scalar", "scalar"]) for name in ("add", "sub", "mul")),
        *((f"scalar_{name}", ["scalar"]) for name in ("negate", "invert")),
    ],
)
def test_an_invalid_input_makes_an_invalid_output(lib, name, kinds):
    kind = name.split("_")[0]
    extra = [1] if name in ("point_select", "point_double") else []
    for invalid in range(len(kinds)):
        inputs = [{"point": point, "scalar": scalar}[k](lib, 3) for k in kinds]
        inputs[invalid] = lib.new(kinds[invalid])
        result, encoded = lib.output(name, kind, *inputs, *extra), lib.new(32)
        error = lib.errors[f"ERROR_{kind.upper()}"]
        assert getattr(lib, f"{kind}_encode")(encoded, result) == error
        assert getattr(lib, f"{kind}_decode")(lib.new(kind), encoded) == error
        assert getattr(lib, f"{kind}_equal")(result, result) == 0


def test_an_invalid_scalar_does_not_split(lib):
    assert lib.scalar_split(lib.new(16), lib.new(16), lib.new("scalar")) == lib.ERROR_SCALAR
