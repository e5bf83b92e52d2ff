"""The wide unit by itself: its testbench, its proofs, and faults that they must catch."""

import pytest
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from gls254.flow.properties import prove_properties
from gls254.flow.tools import conda_env
from gls254.flow.workspace import FlowError
from gls254.flow.yosys import Module


def sources(space, *tops):
    ours = sorted(space.sources.glob("rtl/wide/*.sv"), key=lambda path: path.stem != "wide_pkg")
    more = [space.sources / f"sim/tests/wide/{top}.sv" for top in ("wide_top", *tops)]
    return [*ours, space.sources / "rtl/clmul_product.sv", *more]


def failures(space, monkeypatch):
    monkeypatch.setenv("PATH", conda_env(space, "eda")["PATH"])
    monkeypatch.setenv("MAKEFLAGS", "OPT_FAST=-O0 OPT_GLOBAL=-O0 VM_PARALLEL_BUILDS=0")
    monkeypatch.delenv("PYTEST_CURRENT_TEST")  # or the runner exits where we want its count
    runner = get_runner("verilator")
    runner.build(
        sources=sources(space),
        hdl_toplevel="wide_top",
        build_dir=space.folder("cocotb", "wide"),
        timescale=("1ns", "1ps"),
    )
    tests, failed = get_results(runner.test("sim.tests.wide.tb_wide", "wide_top", seed=1))
    assert tests == 10
    return failed


def prove(space):
    module = Module("wide_properties", sources(space, "wide_properties"), ["--unroll-limit=20000"])
    return prove_properties(space, module)


def test_testbench_passes(space, monkeypatch):
    assert failures(space, monkeypatch) == 0


def test_the_handshake_is_proved(space):
    proved = prove(space)
    assert (len(proved.assertions), len(proved.covers)) == (10, 6)


def test_lint_with_no_waiver(space):
    command = ["verilator", "--lint-only", "-Wall", "--top-module", "wide_top", *sources(space)]
    assert "%" not in space.run("Linting the wide unit", command, env=conda_env(space, "eda"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("elements", "busy_o && b == d_q", "1'b0"),
        ("xif", "(decided && !commit_kill_i)", "decided"),
        ("queue", "last_q    <= '1", "last_q    <= 6'd62"),
        ("hash", "erasing_q ? '0 : word_i", "erasing_q ? chosen[0] : word_i"),
    ],
)
def test_testbench_catches_a_planted_fault(altered, monkeypatch, name, old, new):
    assert failures(altered((f"rtl/wide/wide_{name}.sv", old, new)), monkeypatch) > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "broken"),
    [
        ("xif", "(decided && !commit_kill_i)", "decided", "only_if_committed"),
        ("unit", " && !on_elements(pending)", "", "a_get_follows"),
        ("unit", " && pending != Erase", "", "the_queue_has_room"),
    ],
)
def test_the_proof_catches_a_planted_fault(altered, name, old, new, broken):
    with pytest.raises(FlowError, match=broken):
        prove(altered((f"rtl/wide/wide_{name}.sv", old, new)))
