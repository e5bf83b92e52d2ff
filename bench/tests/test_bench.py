"""The main job runs and reports truly. No test here judges a speed."""

import subprocess

import pytest

from bench.tests.results_file import load
from gls254.cli import main
from gls254.flow.build import Build, soc_build
from gls254.flow.compare import check_agreement
from gls254.flow.profile import PARTS, Interval
from gls254.flow.rtl import Run
from gls254.flow.samples import Sample, parse_samples
from gls254.flow.workspace import FlowError

MAIN_OPS = ("keygen", "sign", "verify", "ecdh")
OTHER_OPS = ("prepare", "verify_prepared", "ecdh_public_peer")


def test_compare(space, own_results, capsys):
    assert main(["--work", str(space.work), "compare"]) == 0
    results = load(own_results / "compare.json")
    *_, spacing, zbc, wide, zbc_gain, wide_gain = capsys.readouterr().out.splitlines()
    for op in MAIN_OPS:
        cycles = {path: results.value(path, op, "cycles") for path in ("spacing", "zbc", "wide")}
        assert f"{cycles['spacing']:,}" in spacing
        assert f"{cycles['zbc']:,}" in zbc
        assert f"{cycles['wide']:,}" in wide
        assert f"{cycles['spacing'] / cycles['zbc']:.2f}" in zbc_gain
        assert f"{cycles['spacing'] / cycles['wide']:.2f}" in wide_gain
        for path, total in cycles.items():
            parts = {p: results.value(path, op, "cycles", f"profile: {p}") for p in PARTS}
            assert sum(parts.values()) == pytest.approx(total, abs=len(parts))
            if path != "wide":
                idle = [part for part, value in parts.items() if not value and "wide" not in part]
                assert idle == ["table scans"] * (op == "verify")
                assert results.value(path, op, "cycles", "plain") > 0
    assert all(results.value("zbc", op, "cycles") > 0 for op in OTHER_OPS)
    assert (
        results.value("zbc", "unit", "luts")
        > results.value("zbc", "unit", "luts", "without adapter")
        > 0
    )
    assert {(row.unit, row.source) for row in results.rows} == {
        ("cycles", "rtl"),
        ("instructions", "model"),
        ("instructions", "rtl"),
        ("luts", "synthesis"),
    }


def test_a_wrong_result_ends_the_benchmark(altered, harness):
    space = altered(("sw/src/protocol/message.h", 'RAW_TAG "R"', 'RAW_TAG "r"'))
    for command in (
        [Build(space, "host").program("bench")],
        Run(soc_build(space).program("bench")).command(harness),
    ):
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 1
        assert done.stdout.splitlines()[-1].split()[:4:3] == ["wrong", "sign"]


def test_disagreement_with_spike_is_an_error():
    rtl, interval = Sample("zbc", "sign", 1, 120, "xaa"), Interval(instructions=100)
    check_agreement([rtl], [interval], [Sample("zbc", "sign", 1, 100, "xaa")])
    for spike in (Sample("zbc", "sign", 1, 100, "xab"), Sample("zbc", "sign", 1, 101, "xaa")):
        with pytest.raises(FlowError, match="disagree on sign with zbc"):
            check_agreement([rtl], [interval], [spike])


@pytest.mark.parametrize(
    "output",
    [
        "",
        "clock cycles\ndone",
        "clock cycles\nsample zbc sign 1 5 x",
        "clock instructions\nsample zbc sign 1 5 x\ndone",
    ],
)
def test_only_a_whole_run_in_cycles_counts_as_cycles(output):
    with pytest.raises(FlowError, match="expected a whole benchmark in cycles"):
        parse_samples(output, "cycles")
