"""Every raw ECDH gives the model's answers, in constant time, on every backend of every target."""

import random
from collections import defaultdict
from functools import cache

import pytest

from gls254.flow.build import Build
from gls254.flow.runner import run_program
from gls254.flow.samples import parse_samples
from gls254.flow.trace import run_traced
from gls254.flow.workspace import FlowError, write_if_changed
from sw.tests.builds import BACKENDS, CROSS_TARGETS
from vectors.bench_cases import array, raw
from vectors.model import MU, NEUTRAL, ONE, SQRT_B, B, E, F, Field, G, Point, R, little

METHODS = ("raw_1dt_3", "raw_1dt_4", "raw_1dt_5", "raw_2dt_2", "raw_2dt_3", "raw_ecdh")
FIELD_OPS = ("gf127_mul", "gf127_square", "gf254_mul", "gf254_square", "gf254_invert")
REFUSED = (0, bytes(64))


def with_bit(data, position):
    return little(int.from_bytes(data, "little") ^ 1 << position, len(data))


def outside_the_group(p):
    """p + N, which is on the curve but has odd order."""
    x, s = SQRT_B * p.X / p.Z, SQRT_B * p.S / (p.Z * p.Z)
    x, s = B / x, B * (s + x) / (x * x)
    t = x * x + Field(0, 1) * x + B
    assert s * s + x * s == t * t
    return raw(Point(x / SQRT_B, s / SQRT_B, ONE, x / SQRT_B))


@cache
def cases():
    """Each request, with its reply. The extreme scalars have the largest halves of either sign."""
    rng = random.Random(254)
    p, k = rng.randrange(R) * G, rng.randrange(R)
    extreme = [
        ((E + a * F) // 2 + MU * ((a * E - F) // 2)) * b % R for a in (1, -1) for b in (1, -1)
    ]
    scalars = [k, 0, 1, 2, R - 1, MU, MU + 1, *extreme, *(rng.randrange(R) for _ in range(3))]
    good = [(p, n) for n in scalars] + [(G, k), (NEUTRAL, k)]
    bad_points = [with_bit(raw(p), i) for i in (0, 127, 255, 256, 383, 511)]
    bad_points += [bytes(64), outside_the_group(p)]
    return {
        **{(raw(point), little(n)): (1, raw(n * point)) for point, n in good},
        **{(point, little(k)): REFUSED for point in bad_points},
        **{(raw(p), little(n)): REFUSED for n in (R, 2**256 - 1)},
    }


def runner(build, name="raw_runner"):
    text = "".join(f"{{{array(point)}, {array(scalar)}}},\n" for point, scalar in cases())
    write_if_changed(build.folder / "bench/raw/raw_requests.inc", text)
    return build.program(name)


def check_replies(output, target):
    replies = defaultdict(list)
    for backend, method, success, result in map(str.split, output.splitlines()):
        replies[backend, METHODS[int(method)]].append((int(success), bytes.fromhex(result[1:])))
    assert set(replies) >= {(name, method) for name in BACKENDS[target] for method in METHODS}
    for key, got in replies.items():
        assert got == list(cases().values()), key


@pytest.mark.parametrize("target", BACKENDS)
def test_answers_are_the_models(space, target):
    build = Build(space, target)
    check_replies(run_program(build, runner(build)), target)


def leaking_methods(tracer, build):
    output, traces = run_traced(tracer, build, runner(build, "traced_raw_runner"))
    check_replies(output, build.target)
    first = {}
    return {
        METHODS[int(key[1])]
        for line, trace in zip(output.splitlines(), traces, strict=True)
        if first.setdefault(key := tuple(line.split()[:2]), trace) != trace
    }


@pytest.mark.parametrize("target", CROSS_TARGETS)
def test_traces_do_not_depend_on_the_inputs(space, tracer, target):
    assert leaking_methods(tracer, Build(space, target)) == set()


def test_a_planted_leak_shows_in_every_method(tracer, leaky):
    assert leaking_methods(tracer, Build(leaky, "rv64-zbc")) == set(METHODS)


def test_valgrind_finds_no_use_of_an_input(space):
    command = ["valgrind", "--error-exitcode=1", runner(Build(space, "host"))]
    check_replies(space.run("Raw ECDH under Valgrind", command), "host")


def test_the_benchmark_runs_on_a_small_core_and_checks_its_results(space, altered):
    build = Build(space, "rv32-zbc")
    samples = parse_samples(run_program(build, build.program("raw_bench")), "instructions")
    assert tuple(sample.op for sample in samples) == METHODS + FIELD_OPS

    line = "gls254_mod_sub(&quotient, k, &quotient);"
    build = Build(altered(("bench/raw/two_dimensions.h", line, "")), "rv32-zbc")
    with pytest.raises(FlowError, match="wrong result: zbc raw_2dt_2\n"):
        run_program(build, build.program("raw_bench"))
