"""Runs the cocotb testbenches, on the RTL and on a netlist, and shows that they can fail."""

import pytest
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from gls254.flow.synthesis import simulation_netlist
from gls254.flow.tools import conda_env
from gls254.flow.unit.config import Config

BENCHES = {"zbc_unit": ("tb_unit", 6), "zbc_xif": ("tb_xif", 2), "zbc_pcpi": ("tb_pcpi", 1)}
SLOWEST = Config(digit_width=1)


@pytest.fixture(scope="module")
def runtime():
    """The objects of Verilator's own library, which only the first build compiles."""
    return []


@pytest.fixture
def bench(space, monkeypatch, runtime):
    """Builds a design, and gives a function that raises unless a whole testbench passes on it."""
    monkeypatch.setenv("PATH", conda_env(space, "eda")["PATH"])

    def build(top, config, work=space, netlist=False):
        shared = "\\ ".join(map(str, runtime))
        reuse = f"VM_GLOBAL_FAST= LOADLIBES={shared}" if runtime else ""
        monkeypatch.setenv("MAKEFLAGS", f"OPT_FAST=-O0 OPT_GLOBAL=-O0 VM_PARALLEL_BUILDS=0 {reuse}")
        folder = work.folder("cocotb", f"{top}-{config.name}{'-netlist' * netlist}")
        runner = get_runner("verilator")
        runner.build(
            sources=[simulation_netlist(work, top, config)] if netlist else config.sources(work),
            hdl_toplevel=top,
            parameters={} if netlist else config.parameters(),
            build_args=["-Wno-fatal"] * netlist,  # Yosys's Verilog is not meant for lint
            build_dir=folder,
            timescale=("1ns", "1ps"),
        )
        runtime[:] = runtime or folder.glob("verilated*.o")

        def run(module=f"sim.tests.{BENCHES[top][0]}"):
            # With this set, the runner would exit where we want its counts.
            monkeypatch.delenv("PYTEST_CURRENT_TEST", raising=False)
            facts = {"LATENCY": config.latency, "INTERVAL": config.interval}
            facts["ONLY_ZBKC"] = int(config.only_zbkc)
            env = {name: str(value) for name, value in facts.items()}
            tests, failed = get_results(runner.test(module, top, seed=1, extra_env=env))
            if failed or tests != BENCHES[top][1]:
                raise RuntimeError(f"{failed} of {tests} tests failed")

        return run

    return build


@pytest.mark.parametrize(
    ("top", "config"),
    [
        ("zbc_unit", Config()),
        ("zbc_unit", Config(digit_width=16, stages=1)),
        ("zbc_xif", Config()),
        ("zbc_xif", Config(64, only_zbkc=True, digit_width=16)),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_testbench_passes(bench, top, config):
    bench(top, config)()


def test_the_units_testbench_passes_on_its_ecp5_netlist(bench):
    bench("zbc_unit", Config(), netlist=True)()


@pytest.mark.parametrize(
    ("top", "config", "old", "new"),
    [
        ("zbc_unit", Config(), "product[2*XLEN-2:XLEN-1]", "product[XLEN:1]"),
        ("zbc_xif", Config(), "offered.fate = waiting_fate_q", "offered.fate = Undecided"),
        ("zbc_pcpi", SLOWEST, "pcpi_wait_o && !started_q", "pcpi_wait_o"),
    ],
    ids=["unit", "xif", "pcpi"],
)
def test_testbench_catches_a_planted_fault(bench, altered, top, config, old, new):
    run = bench(top, config, altered((f"rtl/{top}.sv", old, new)))
    with pytest.raises(RuntimeError, match=r"[1-9] of \d tests failed"):
        run()


def test_pcpi_passes_but_not_with_a_testbench_that_does_not_run(bench, monkeypatch, tmp_path):
    run = bench("zbc_pcpi", SLOWEST)
    run()  # which leaves good results in the folder
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "tb_broken.py").write_text("import no_such_module\n")
    (tmp_path / "tb_empty.py").write_text("")
    for module in ("tb_broken", "tb_empty"):
        with pytest.raises(RuntimeError, match=r"not found|0 of 0 tests"):
            run(module)
