"""The sweep keeps what it has measured for exactly as long as it is true, and reads it rightly."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from gls254.cli import main
from gls254.flow.compare import Benchmark
from gls254.flow.explore import report, sweep
from gls254.flow.explore.frontier import frontier, options_by_core, recommended
from gls254.flow.explore.plot import plot
from gls254.flow.explore.points import BUILT_IN, Point, points_of
from gls254.flow.report import MAIN_OPS
from gls254.flow.results import Results, Row
from gls254.flow.rtl import Soc
from gls254.flow.workspace import FlowError
from sim.tests.socs import with_unit


def test_a_simulation_is_repeated_only_when_an_input_changes(altered, monkeypatch, tmp_path):
    space, runs = altered(), []

    def measure(_, job, __):
        runs.append(job)
        if job.wait_states == 9:
            raise FlowError("interrupted")
        return [Row(job.soc.core, "zbc", "sign", len(runs), "cycles", "rtl")]

    def is_run(job, edited=None):
        if edited:
            edited.write_bytes(edited.read_bytes() + b"\n")
        before = len(runs)
        assert sweep.cycles_once(space, job) == sweep.cycles_once(space, job)
        return len(runs) - before

    monkeypatch.setattr(sweep, "measure", measure)
    monkeypatch.setattr(sweep, "build_harness", lambda *_: None)
    (tmp_path / "bench").write_bytes(b"a program")
    job = Benchmark(Soc("picorv32"), tmp_path / "bench", None)
    assert [is_run(job), is_run(job), is_run(job, job.elf)] == [1, 0, 1]
    for name in ("rtl/zbc_unit.sv", "rtl/soc.sv", "sim/harness/profile.h"):
        assert is_run(job, space.sources / name) == 1
    for name in ("rtl/cva6/cva6_zbc.sv", "sim/harness/cva6/core_probe.sv", "README.md"):
        assert is_run(job, space.sources / name) == 0
    assert is_run(replace(job, wait_states=1)) == 1
    assert is_run(replace(job, soc=with_unit("picorv32", stages=1))) == 1
    for _ in range(2):
        with pytest.raises(FlowError, match="interrupted"):
            is_run(replace(job, wait_states=9))


def test_each_core_has_a_baseline_a_default_and_no_point_twice():
    for core in ("cv32e40x", "cva6", "picorv32"):
        keys = [(point.backend, point.variant) for point in points_of(core)]
        assert len(set(keys)) == len(keys)
        assert {("spacing", None), ("zbc", None)} < set(keys)
        assert (("zbc", BUILT_IN) in keys) == (core == "cv32e40x")
        deep = with_unit(core, stages=3)
        assert Point(deep, "zbc", deep.design.name) in points_of(core, deep.design)


def made_up():
    """Each point's cycles for an operation, its unit's LUTs, and its SoC's LUTs and clock."""
    points = {
        ("spacing", None): (1000, None, 5000, 40),
        ("zbc", "zbkc32-d2-k0-s2"): (500, 200, 5250, 40),
        ("zbc", "zbc32-d8-k0-s1"): (510, 300, 5350, 40),  # larger and slower than the last
        ("zbc", "zbc32-d16-k1-s1"): (206, 400, 5450, 30),  # slows the clock
        ("zbc", "zbc32-custom-<&>"): (208, 500, 5550, 39),
        ("zbc", None): (200, 700, 5750, 40),
        ("zbc", BUILT_IN): (199, None, 7000, 40),
    }
    rows = []
    for (backend, variant), (cycles, unit, soc, mhz) in points.items():
        figures = [*((op, cycles, "cycles") for op in MAIN_OPS), ("unit", unit, "luts")]
        figures += [("soc", soc, "luts"), ("soc", mhz, "mhz")]
        measured = [Row("cv32e40x", backend, *figure, "rtl", variant) for figure in figures]
        rows += sweep.with_time([row for row in measured if row.value])
    return Results(rows, {})


def test_the_frontier_and_the_recommendation():
    options = options_by_core(made_up())["cv32e40x"]
    assert [option.area for option in options] == [0, 200, 300, 400, 500, 700, 2000]
    assert [option.area for option in frontier(options)] == [0, 200, 400, 700, 2000]
    assert recommended(options).area == 500
    assert options[0].figures["sign", "ns"] == 25_000

    text = report.everything(made_up())
    assert "custom-<&>** (your own), 4.8 times as fast for 500 LUT4" in text
    assert "d16-k1-s1 *" in text
    assert "d8-k0-s1 *" not in text
    assert "0.50%" in text


def test_the_plot_puts_each_point_in_its_place():
    shapes = list(ElementTree.fromstring(plot(made_up())))
    dots = [shape.attrib for shape in shapes if shape.get("r") == "4.5"][2:]  # after the legend
    xs, ys = ([float(dot[axis]) for dot in dots] for axis in ("cx", "cy"))
    assert xs == sorted(xs)
    assert sorted(range(6), key=ys.__getitem__) == [1, 0, 3, 2, 4, 5]
    assert [dot["fill"] == "none" for dot in dots] == [False, True, False, True, False, False]
    assert "custom-<&>" in [shape.text for shape in shapes]


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [["--core=cva6"], ["--core=picorv32", "--wait-states=1", "--unit=rtl/custom/example.sv"]],
    ids=["cva6", "picorv32"],
)
def test_the_comparison_on_another_core(space, own_results, options):
    core = options[0].partition("=")[2]
    assert main(["--work", str(space.work), "compare", *options]) == 0
    (path,) = own_results.glob(f"compare-{core}*.json")
    results = Results.load(path)
    assert {row.platform for row in results.rows} == {core}
    assert ("custom" in results.run["unit"]) == ("1 wait state" in results.run["core"])
    assert all(results.value(b, op, "cycles") > 0 for b in ("spacing", "zbc") for op in MAIN_OPS)
