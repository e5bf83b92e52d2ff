"""The check against the generalised GHS attack, over small fields."""

from functools import cache

import pytest

from bench.curves.binary.ghs import Subject, factors, scan
from bench.curves.binary.ghs import __main__ as command
from gls254.flow.build import Build
from vectors.model import clmul

SIZE = 2**14


@pytest.fixture(scope="module")
def program(space):
    return Build(space, "host").program("ghs")


@pytest.fixture
def run(space, monkeypatch, capsys):
    monkeypatch.chdir(space.sources)
    return lambda *arguments: (command.main(list(arguments)), *capsys.readouterr())


@cache
def powers():
    """GF(2^14) as GF(2)[t] / (t^14 + t^5 + t^3 + t + 1), which is not the basis of the C."""
    found = [1]
    while len(found) < SIZE - 1:
        found.append(found[-1] << 1 ^ (0x402B if found[-1] >> 13 else 0))
    assert len(set(found)) == SIZE - 1
    return found


def evaluate(polynomial, q, log):
    """polynomial(s)(t^log), where s is the q-th power."""
    total = 0
    for i in range(polynomial.bit_length()):
        total ^= powers()[log * q**i % (SIZE - 1)] * (polynomial >> i & 1)
    return total


def weak_orders(factor):
    """By counting the points of every curve in the paper's two tables, for this factor."""
    n = SIZE - 1
    logs = set()
    for q, polynomial in (4, clmul(3, factor)), (2, clmul(5, factor)):
        kernel = [log for log in range(n) if evaluate(polynomial, q, log) == 0]
        logs |= {(a + b) % n for a in kernel for b in kernel}
    # For x = t^i, two points if Tr(x + a + sqrt(b)/x) = 0. And one for x = 0, and the neutral one.
    traces = [evaluate(n, 2, log) for log in range(n)]
    forwards = sum(bit << i for i, bit in enumerate(traces))
    backwards = sum(traces[-i] << i for i in range(n))
    return {
        2 + 2 * (forwards ^ (backwards << log | backwards >> n - log) % 2**n).bit_count()
        for log in logs
    }


def test_over_a_tiny_field_it_flags_exactly_the_orders_that_counting_finds(space, program):
    orders = range(SIZE - 254, SIZE + 257, 4)
    for factor in factors(7):
        weak = weak_orders(factor)
        assert 0 < len(weak) < len(orders)
        flagged = {n for n in orders if scan(space, program, Subject("", 7, n), factor).weak_b}
        assert flagged == weak


@pytest.mark.parametrize("degree", [7, 31, 127])
def test_the_factors_are_complete(degree):
    product = 3
    for factor in factors(degree):
        product = clmul(product, factor)
    assert product == 1 << degree | 1


def test_the_quick_form_flags_its_control_and_passes_a_gls_curve(run):
    status, out, _ = run("--quick")
    assert status == 0
    assert "the control is FLAGGED" in out
    assert "passes: none of 329,832 weak curves has its order" in out


def test_over_the_real_field_the_control_is_found_under_its_own_factor_only(space, program):
    other, own = (scan(space, program, command.CONTROLS[127], f) for f in (0x83, 0x89))
    assert (other.weak_b, other.candidates) == (None, 2_980_572)
    assert own.weak_b is not None


def test_a_weak_order_fails_and_so_does_a_control_that_is_missed(run, monkeypatch):
    weak = command.CONTROLS[31]
    monkeypatch.setattr("bench.curves.binary.ghs.factors", lambda _: [0x3D])
    status, out, _ = run("--quick", "--order", hex(weak.order))
    assert status == 1
    assert "the given order is FLAGGED" in out

    monkeypatch.setitem(command.CONTROLS, 31, command.SMALL)
    status, _, error = run("--quick")
    assert status == 2
    assert "the control was not flagged" in error


@pytest.mark.parametrize(
    ("order", "cause"), [(2**253 + 2, "no curve over"), (-2, "no curve"), (2**254, "twice an odd")]
)
def test_an_impossible_order_is_refused(run, order, cause):
    status, _, error = run(f"--order={order}")
    assert status == 2
    assert cause in error
