"""Every method of every comparison curve: its answers, its claim to constant time, and its rows."""

import json
from collections import defaultdict
from dataclasses import replace
from itertools import chain
from xml.etree import ElementTree

import pytest

from bench.curves import initialisers, kat, measure, report
from bench.curves.__main__ import main
from bench.curves.cases import LIBRARIES, random_cases, three_ways
from bench.curves.chart import chart
from bench.curves.claims import CLAIMS, claims
from bench.curves.parameters import OURS, our_entries, read_curves
from bench.curves.prime import assembly
from bench.curves.runner import Case, curves_build, parse, program_names, programs, requests
from gls254.flow.results import Results
from gls254.flow.runner import pack
from gls254.flow.trace import run_traced
from gls254.flow.workspace import FlowError

CURVES = read_curves()
EVERY_NAME = {*CURVES, *LIBRARIES}
CONTROL = "Ted127-glv4 mul by wnaf"
CORE_TARGETS = ["rv32-zbc", "rv64-zbc"]


@pytest.fixture(scope="module")
def host(space):
    return programs(curves_build(space, "host", peers=True), ["all_curves"])[0]


def test_generated_files_are_fresh():
    files = initialisers.generated() | assembly.generated()
    assert [path.name for path, text in files.items() if path.read_text() != text] == []


@pytest.mark.parametrize("target", ["host", *CORE_TARGETS])
def test_known_answers(space, target):
    build = curves_build(space, target, peers=True)
    lines = kat.check(programs(build, program_names(build)), CURVES, libraries=True)
    print(*lines.values(), sep="\n")
    assert set(lines) == EVERY_NAME


@pytest.fixture
def run_kat(space, monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.chdir(space.work.parent)
        monkeypatch.setattr("sys.argv", ["curves", "kat", *map(str, arguments)])
        return main(), "".join(capsys.readouterr())

    return run


def test_known_answers_with_neon(run_kat):
    status, output = run_kat("--target=armv7", "--only=glv4")
    assert (status, "Ted127-glv4 (integer+neon): 9 methods" in output) == (0, True)


def test_an_altered_answer_fails_and_a_resaved_file_does_not(run_kat, tmp_path):
    entry, path = our_entries()["ted256189"], tmp_path / "my curves.json"
    text = json.dumps({"curves": [entry]}, indent=1)
    path.write_text("\ufeff" + text.replace("\n", "\r\n").replace("0x", " 0X"))
    assert run_kat("--target=host", path)[0] == 0

    product = entry["kat"][2]["product"]
    product["y"] = hex(int(product["y"], 16) ^ 1)
    path.write_text(json.dumps({"curves": [entry]}))
    status, output = run_kat("--target=host", path)
    assert (status, "ted256189 mul by window, kat[2]: expected" in output) == (1, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"curves"', '"other"', '"curves" is missing'),
        ('"jac256189"', '"p256"', "unknown curve 'p256'"),
        ('"jac256189"', '"ted256189"', "appears twice"),
        ('"scalar": "0x2"', '"scalar": "0x0"', "kat[0] is not from 1 to r - 1"),
        ('"scalar": "0x2"', '"scalar": 2', "2 is not a hex string"),
        ('"kat": [', '"kat": [], "rest": [', "it has 0 answers"),
        ('"kat": [', '"kat": [[', "not JSON"),
    ],
)
def test_a_bad_file_is_refused(run_kat, tmp_path, old, new, message):
    path = tmp_path / "bad.json"
    path.write_text(OURS.read_text().replace(old, new, 1))
    status, output = run_kat(path)
    assert (status, message in output) == (1, True)


def awkward_cases(name):
    """Scalars with a part that is zero or tiny, and sums that meet a multiple of themselves."""
    r, g = CURVES[name].r, CURVES[name].generator
    units = [1, *(int(e["eigenvalue"], 16) for e in our_entries()[name].get("endomorphisms", []))]
    small = [*range(1, 20), 30, 32, 2**63, 2**64 - 1, 2**127, 2**250, r // 2, r // 3]
    for k in sorted({sign * s * unit % r for s in small for unit in units for sign in (1, -1)}):
        for second in {k * pow(2, -1, r) % r, -k % r, (k + 1) % r, 2**70} - {0, k}:
            yield from three_ways(hex(k), r, 1, g, k, second)
    yield Case("0x1", "mul", 1, 1, g, g)


@pytest.mark.parametrize("name", CURVES)
def test_methods_agree_on_awkward_and_random_scalars(host, name):
    methods = [method for method in host.methods() if method.curve == name]
    cases = [*dict.fromkeys(awkward_cases(name)), *chain(*random_cases(name, CURVES, 30))]
    calls = kat.calls_for(methods, cases)
    assert kat.mismatches(calls, host.run(calls)) == []


def test_a_disagreement_is_noticed(host):
    first, second = random_cases("ted256189", CURVES, 1)[0][:2]
    methods = [method for method in host.methods() if method.curve == "ted256189"]
    with pytest.raises(FlowError, match="answers are wrong"):
        kat.checked(host, kat.calls_for(methods, [first, replace(second, k=5)]))


def with_control(methods):
    """Those that claim constant time, and one that a check must catch."""
    return [method for method in methods if method.constant_time or str(method) == CONTROL]


def test_valgrind_sees_no_leak_in_a_constant_time_method(space, host):
    (program,) = programs(host.build, ["tainted_curves"])
    calls = [
        call
        for method in with_control(program.methods())
        for call in kat.calls_for([method], random_cases(method.curve, CURVES, 1)[0])
    ]
    command = ["valgrind", "--quiet", "--error-limit=no", program.path]
    _, replies = parse(space.run("Tainting the curves", command, stdin=pack(requests(calls))))
    print(*sorted({f"{method.curve} ({method.field})" for method, _ in calls}))
    assert len(calls) > 20
    assert kat.mismatches(calls, replies) == []
    leaking = {
        str(method) for (method, _), reply in zip(calls, replies, strict=True) if reply.leaks
    }
    assert leaking == {CONTROL}


@pytest.mark.parametrize("target", CORE_TARGETS)
def test_constant_time_methods_leave_one_trace(space, tracer, target):
    build = curves_build(space, target, peers=True)
    seen = defaultdict(set)
    for program in programs(build, [f"traced_{name}" for name in program_names(build)]):
        methods = parse(run_traced(tracer, build, program.path)[0])[0]
        first, second = random_cases(methods[0].curve, CURVES, 2)
        cases = [*first, *(replace(case, k=2, l=1) for case in second)]
        calls = kat.calls_for(with_control(methods), cases)
        _, traces = run_traced(tracer, build, program.path, pack(requests(calls)))
        for (method, _), trace in zip(calls, traces, strict=True):
            seen[method].add((hash(tuple(trace.blocks)), trace.data_addresses))
    print(*sorted({f"{method.curve} ({method.field})" for method in seen}))
    assert len(seen) > 20
    assert [str(method) for method in seen if len(seen[method]) > 1] == [CONTROL]


def test_a_host_run_keeps_the_other_rows_and_reports_them_all(space, host):
    first = measure.on_host(space, 1)
    kept = [replace(row, platform="cva6", unit="cycles", source="rtl") for row in first.rows]
    results = measure.measure(space, ["host"], 1, Results(kept + first.rows, {"cva6": "before"}))
    rows = [row for row in results.rows if row.platform == "host"]
    assert (results.rows[: len(kept)], results.run["cva6"]) == (kept, "before")
    assert {(r.backend, r.op, r.method, r.constant_time) for r in rows} == {
        (m.curve, m.op, m.name, m.constant_time) for m in measure.timed(host.methods())
    }
    for key in {(row.backend, row.op) for row in rows}:
        rivals = [row for row in rows if (row.backend, row.op) == key]
        assert [r.value for r in rivals if r.variant is None] == [min(r.value for r in rivals)]
    assert all(name in report.summary(results) for name in ("jac256189", "X25519", "GLS254"))
    assert all("CVA6" in claims(results, paper) for paper in CLAIMS)
    assert "Ted127-glv4" in "".join(ElementTree.fromstring(chart(results)).itertext())
