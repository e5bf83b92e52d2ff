"""No secret steers a branch or an address (taint.c), or stays on the stack (residue.c)."""

import re
import subprocess

import pytest

from gls254.flow.build import Build
from gls254.flow.runner import Request, run_requests
from gls254.flow.spike import TARGET_ISA, run_spike
from sw.tests.builds import named_build
from vectors.model import R, little

OTHER_COMPILATIONS = ["gcc-O0", "gcc-O3", "gcc-Os", "clang-O0", "clang-O2", "clang-Os"]


def valgrind_errors(build):
    done = subprocess.run(
        ["valgrind", build.program("taint")], capture_output=True, text=True, check=True
    )
    print(done.stdout, done.stderr[-3000:])
    return {
        name: int(n) for name, n in re.findall(r"(\S+): [1-9]\d* calls, (\d+) errors", done.stdout)
    }


def residue(build):
    program = build.program("residue")
    if build.target == "host":
        output = build.space.run("Looking for residue", [program])
    else:
        output = run_spike(build.space, program, TARGET_ISA[build.target], "Looking for residue")
    print(output)
    return {line.split()[-1] for line in output.splitlines() if not line.startswith("left by")}


@pytest.mark.parametrize("variant", ["shipped", "plain", *OTHER_COMPILATIONS])
def test_valgrind_finds_no_use_of_a_secret(space, lib, variant):
    assert valgrind_errors(named_build(space, "host", variant)) == {
        b.decode(): 0 for b in lib.backends()
    }


def test_valgrind_finds_a_planted_leak(leaky):
    errors = valgrind_errors(Build(leaky, "host"))
    assert errors
    assert all(errors.values())


def instruction_counts(build):
    """One run for each secret, so that all lie at the same address. The last one is refused."""
    counts = set()
    for secret in map(little, (1, R // 3, R - 2, R)):
        inputs = {
            "generate": [secret],
            "sign": [secret, b"", secret, b""],
            "ecdh": [secret, secret],
        }
        (replies,) = run_requests(build, [Request(*item) for item in inputs.items()]).values()
        counts.add(tuple(reply.ticks for reply in replies))
    return counts


@pytest.mark.parametrize("target", TARGET_ISA)
def test_instruction_counts_do_not_depend_on_secrets(space, target):
    assert len(instruction_counts(Build(space, target))) == 1


def test_a_planted_leak_changes_the_instruction_count(leaky):
    assert len(instruction_counts(Build(leaky, "rv64-zbc"))) > 1


@pytest.mark.parametrize("variant", ["shipped", "plain", *OTHER_COMPILATIONS])
def test_no_secret_stays_on_the_stack(space, variant):
    assert residue(named_build(space, "host", variant)) == {"clean"}


@pytest.mark.parametrize("target", TARGET_ISA)
def test_no_secret_stays_on_a_risc_v_stack(space, target):
    assert residue(Build(space, target)) == {"clean"}
    assert residue(named_build(space, target, "plain")) == {"clean"}


def test_a_shallow_wipe_is_noticed(altered):
    space = altered(("sw/src/protocol/ecdh.c", "STACK_VARIABLE_BASE", "STACK_POINT"))
    assert residue(Build(space, "rv32-zbc")) == {"dirty"}


def test_every_call_that_takes_a_secret_is_checked(space):
    header = (space.sources / "sw/include/gls254.h").read_text()
    secret_half = re.sub(
        r"/\*.*?\*/", "", header.split("#ifndef GLS254_VERIFY_ONLY")[1], flags=re.S
    )
    checked = (space.sources / "sw/tests/secret_calls.c").read_text()
    unchecked = {name for name in re.findall(r"gls254_\w+\(", secret_half) if name not in checked}
    assert unchecked == {"gls254_point_neutral(", "gls254_point_generator("}
