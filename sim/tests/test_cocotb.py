"""Runs the cocotb testbenches, and shows that they can fail."""

import pytest
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from gls254.flow.rtl import unit_sources
from gls254.flow.tools import conda_env
from gls254.flow.workspace import JOBS, FlowError

BENCHES = {"zbc_unit": ("tb_unit", 6), "zbc_xif": ("tb_xif", 2)}


def failures(space, monkeypatch, top, xlen):
    monkeypatch.setenv("PATH", conda_env(space, "eda")["PATH"])
    monkeypatch.setenv("MAKEFLAGS", f"-j{JOBS} OPT_FAST=-O0 OPT_GLOBAL=-O0")
    monkeypatch.delenv("PYTEST_CURRENT_TEST")  # or the runner exits where we want its count
    module, expected = BENCHES[top]
    runner = get_runner("verilator")
    runner.build(
        sources=unit_sources(space),
        hdl_toplevel=top,
        parameters={"XLEN": xlen},
        build_dir=space.folder("cocotb", f"{top}-{xlen}"),
        timescale=("1ns", "1ps"),
    )
    tests, failed = get_results(runner.test(f"sim.tests.{module}", top, seed=1))
    assert tests == expected
    return failed


@pytest.mark.parametrize("xlen", [32, 64])
@pytest.mark.parametrize("top", BENCHES)
def test_testbench_passes(space, monkeypatch, top, xlen):
    assert failures(space, monkeypatch, top, xlen) == 0


@pytest.mark.parametrize(
    ("top", "old", "new"),
    [
        ("zbc_unit", "product[2*XLEN-2:XLEN-1]", "product[XLEN:1]"),
        (
            "zbc_unit",
            "if (load[Stages-1]) result_o",
            "result_o",
        ),
        ("zbc_xif", "commit_kill_i ? Killed : Committed", "Committed"),
        ("zbc_xif", "offered.fate = waiting_fate_q", "offered.fate = Undecided"),
    ],
)
def test_testbench_catches_a_planted_fault(altered, monkeypatch, top, old, new):
    assert failures(altered((f"rtl/{top}.sv", old, new)), monkeypatch, top, 32) > 0


def test_a_bad_width_stops_elaboration(space):
    command = ["verilator", "--lint-only", "-GXLEN=48", *unit_sources(space)]
    with pytest.raises(FlowError, match="XLEN must be 32 or 64"):
        space.run("Elaborating", command, env=conda_env(space, "eda"))
