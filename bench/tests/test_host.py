"""The benchmark on this machine runs, checks and reports truly. No test here judges a speed."""

import re
import shutil
import subprocess
import sys

import pytest

from bench import repeat
from bench.figures import host, rewrite
from bench.tests.results_file import load
from gls254.flow.boards.linux import asker
from gls254.flow.boards.session import summary
from gls254.flow.boards.shell import Shell
from gls254.flow.build import Build
from gls254.flow.host import counts, peers, report
from gls254.flow.reports.paper import BOARDS
from gls254.flow.results import Results, Row
from gls254.flow.samples import Transcript
from gls254.flow.tools import CONDA
from gls254.flow.workspace import FlowError

SHORT = ["--processes=1", "--rounds=1", "--keys=128", "--timer"]
OPS = ("sign", "verify", "decode")


@pytest.fixture(scope="module")
def whole(bench):
    return bench(*SHORT)


@pytest.fixture(scope="module")
def thorough(bench, backends):
    """Every kind of row, for a few operations."""
    return bench(*SHORT, "--thorough", f"--only={','.join(OPS)},sign_1k", "--backends", backends[0])


def asking(program, *options):
    return asker(Shell("", 600), str(program), "--keys=128", *options)


@pytest.fixture(scope="module")
def program(space, whole):
    return Build(space, "host").folder / "bin/full_bench"


@pytest.fixture(scope="module")
def backends(program):
    return Transcript().read(asking(program)(["list"])).names["backend"]


def having(results, unit, variant=None):
    return {(r.backend, r.op) for r in results.rows if (r.unit, r.variant) == (unit, variant)}


def cells(table, op):
    """Of the last table that has this row."""
    *_, line = (line for line in table.splitlines() if line.startswith(f"| {op} "))
    return [cell.strip() for cell in line.split("|")[2:-1]]


def test_every_row_is_timed_on_every_backend_and_beside_the_peers(whole, backends):
    results = whole.results
    assert (whole.status, whole.path.name) == (0, "host-partial.json")
    assert "spacing32" in backends
    assert results.rows[0].backend == backends[0]

    papers = {op for board in BOARDS.values() for op in board.cycles}
    ops = {*papers, *report.TARGETS, "prepare", "raw_ecdh", "gf254_invert", "sign_0", "verify_1m"}
    ours = {(name, op) for name in backends for op in ops}
    assert having(results, "bytes") >= ours | {(backends[0], "flash")}
    theirs = {("crrl", op) for op in ops if op != "prepare" and not report.is_field(op)}
    theirs |= {(p, op) for p in report.CURVE25519 for op in ("keygen", "sign", "verify_1m", "ecdh")}
    theirs |= {("crrl-25519", op) for op in ("decode", "encode", "mul", "mulgen")}
    assert having(results, "ns") >= ours | theirs
    assert {row.source for row in results.rows} == {"hardware"}
    assert {"board", "processor", "compiler", "commit", "clock"} <= set(results.run)


def test_a_thorough_run_adds_cold_caches_and_gcc(thorough, backends):
    results = thorough.results
    ours = {(name, op) for name in (backends[0], "crrl") for op in (*OPS, "sign_1k")}
    others = {(name, op) for name in report.CURVE25519 for op in ("sign", "verify")}
    assert having(results, "ns") >= having(results, "ns", "cold") >= ours | others
    assert having(results, "ns", "gcc") >= ours
    assert results.run["compiler"].startswith("Clang")
    assert results.run["second compiler"].startswith("GNU")


def test_the_last_table_has_the_ratios_the_targets_and_the_floors(thorough, backends):
    results, name = thorough.results, backends[0]

    def ratio(op, variant):
        theirs, ours = (results.value(who, op, "ns", variant) for who in ("crrl", name))
        return f"{theirs / ours:.2f}"

    for op in OPS:
        floor = sum(
            row.value * results.value("multiplier", row.variant, "ns")
            for row in results.rows
            if (row.backend, row.op) == (name, op) and (row.variant or "").startswith("clmul")
        )
        ours = results.value(name, op, "ns")
        assert results.value(name, op, "ns", "floor") == round(floor) > 0
        shown = cells(thorough.output, op)
        assert [cell for cell in shown if not re.fullmatch(r"(.* )?\d\.\d|", cell)] == [
            f"{ours:,.0f}",
            f"{results.value('crrl', op, 'ns'):,.0f}",
            *(ratio(op, variant) for variant in (None, "cold", "gcc")),
            f"{floor:,.0f}",
            f"{ours / round(floor):.2f}",
        ]


def test_it_times_the_archive_of_make_lib(program):
    link = program.parent.parent / "bench/host/CMakeFiles/full_bench.dir/link.txt"
    assert "../../libgls254.a" in link.read_text().split()


@pytest.mark.parametrize("rounds", [1, 7])
def test_a_process_verifies_at_least_128_signatures(program, rounds):
    jobs = ["verify", "verify_prepared", "verify_batch"]
    samples = Transcript().read(asking(program)(["warm", str(rounds), "spacing32", *jobs])).samples
    assert all(sum(s.calls for s in samples if s.op == job) >= 128 for job in jobs)
    assert {sample.calls % 64 for sample in samples if sample.op == "verify_batch"} == {0}


def test_a_quick_run_has_only_what_it_is_asked_for_and_keeps_the_last_file(bench, whole):
    before = whole.path.read_bytes()
    quick = bench(*SHORT, "--quick", "--only= Sign, verify", "--backends=spacing64")
    assert having(quick.results, "ns") - {("multiplier", f"clmul{n}") for n in (128, 256, 512)} == {
        (name, op) for name in ("spacing64", "crrl") for op in ("sign", "verify")
    }
    ours, theirs = (quick.results.value(name, "verify", "ns") for name in ("spacing64", "crrl"))
    assert cells(quick.output, "verify")[:3] == [f"{ours:,}", f"{theirs:,}", f"{theirs / ours:.2f}"]
    assert before in [path.read_bytes() for path in whole.path.parent.rglob("*.json")]


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--only=sign,sing", "no job 'sing' runs here; these do: keygen, sign, "),
        ("--backends=crrl", "no backend 'crrl' runs here"),
        ("--peers=nacl", "unknown peer 'nacl'; the peers are crrl, "),
        ("--keys=100", "the keys must be a power of two from 128 to 2048"),
        ("--core=999", "cannot run on core 999"),
    ],
)
def test_a_wrong_option_gets_its_cause_and_no_file(bench, option, message):
    outcome = bench("--quick", option)
    assert (outcome.status, outcome.path) == (2, None)
    assert message in outcome.errors


def test_planted_faults_and_instructions_are_found(program, altered):
    """In one build: ECDH gets more multiplications, one decoded point in many is wrong, a known
    answer is wrong, and a prepared key accepts anything."""
    ecdh = (
        "int gls254_ecdh(uint8_t key[32], const gls254_private_key *sk, const uint8_t peer[32])\n{"
    )
    more = (
        '__asm__ volatile(".rept 100; pclmulqdq $0, %%xmm9, %%xmm1; .endr;"'
        '".rept 20; vpclmulqdq $0, %%xmm1, %%xmm1, %%xmm1; .endr" : : : "xmm1");'
    )
    decode = "gls254_point_decode(made, encodings[key])"
    prepared = "return gls254_verify_prepared(signatures"
    other = "key == 101 && gls254_backend_name()[0] == 's' ? 0 : key"
    sources = altered(
        ("sw/src/protocol/ecdh.c", ecdh, ecdh + more),
        ("bench/ours.c", decode, decode.replace("key", other)),
        ("bench/ours.c", prepared, prepared.replace("return", "return 0 *")),
        ("bench/jobs.c", '"mulgen", known_publics', '"mulgen", known_products'),
    )
    sound, faulty = asking(program), asking(Build(sources, "host").program("bench"))

    before, after = (
        {row.variant: row.value for row in counts.count(each, "host", [("pclmul", "ecdh")])}
        for each in (sound, faulty)
    )
    assert after["clmul128"] == before["clmul128"] + 120
    assert after[None] == pytest.approx(before[None] + 120, abs=30)
    assert Transcript().read(faulty(["warm", "128", "spacing64", "encode"])).samples
    for job, is_known in {"decode": False, "mulgen": True, "verify_prepared": True}.items():
        transcript = Transcript()
        with pytest.raises(FlowError, match=f"wrong result: spacing64 {job}$"):
            transcript.read(faulty(["warm", "128", "spacing64", "sign", job]))
        assert bool(transcript.samples) != is_known  # no timing precedes the known answers


def test_aws_lc_without_its_assembly_is_refused(program, monkeypatch):
    monkeypatch.setattr(counts, "ASSEMBLY", {("aws-lc", "sign"): ("mulx", set())})
    monkeypatch.setenv("OPENSSL_ia32cap", ":~0x80100")  # which hides BMI2 and ADX from it
    with pytest.raises(FlowError, match="aws-lc ran sign without mulx"):
        counts.check_assembly(asking(program), "host", ["aws-lc"])


@pytest.fixture(scope="module")
def mock_counter(space, tmp_path_factory):
    library = tmp_path_factory.mktemp("counter") / "mock.so"
    source = space.sources / "bench/tests/mock_counter.c"
    space.run("Compiling a mock", ["cc", "-shared", "-fPIC", source, "-o", library])
    return library


@pytest.mark.parametrize(
    ("step", "unit", "words"),
    [
        ("", "ns", "the timer CLOCK_THREAD_CPUTIME_ID, not cycles (perf_event_open: Permission"),
        ("0", "ns", "it does not count cycles"),
        ("2400", "ns", "it does not count cycles"),  # a timer of 24 MHz
        ("5000003", "cycles", "the cycle counter, by perf_event_open"),
    ],
)
def test_only_a_cycle_counter_gives_cycles(program, mock_counter, step, unit, words):
    """The mock starts just below 2^32, and wraps again every 859 readings."""
    environment = ["env", f"LD_PRELOAD={mock_counter}", f"MOCK_STEP={step}"]
    ask = asker(Shell("", 600), *environment, str(program), "--keys=128")
    transcript = Transcript().read(
        ask(["warm", "900" if unit == "cycles" else "1", "decode", "crrl"])
    )
    assert transcript.unit == unit
    assert words in transcript.counter
    assert ({sample.ticks for sample in transcript.samples} == {5000003}) == (unit == "cycles")


def test_a_bare_board_needs_only_a_compiler_cmake_and_python(altered, tmp_path):
    """`make bench` with no venv, pip, Rust or git, and with CC and CFLAGS."""
    copy = altered(
        ("sw/CMakeLists.txt", 'GLS254_BACKENDS "" CACHE', "GLS254_BACKENDS spacing32 CACHE")
    )
    (copy.work / "tools").unlink()
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in [
        "sh",
        "make",
        "cmake",
        "gcc",
        "as",
        "ld",
        "ar",
        "ranlib",
        "grep",
        "uname",
        "sed",
        "tr",
    ]:
        (tools / name).symlink_to(shutil.which(name))
    (tools / "ensurepip.py").write_text("raise ImportError")
    (tools / "python3").write_text(
        f'#!/bin/sh\nPYTHONPATH=$PYTHONPATH:{tools} exec {sys._base_executable} -S "$@"'
    )
    (tools / "python3").chmod(0o755)

    done = subprocess.run(
        ["make", "bench", "ARGS=--only=sign --processes=2 --rounds=2 --keys=128"],
        cwd=copy.sources,
        env={"PATH": str(tools), "CC": "gcc", "CFLAGS": "-O1 -fno-common", "HOST": "unrelated"},
        capture_output=True,
        text=True,
        timeout=900,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    results = load(copy.work / "results/host-partial.json")
    assert re.fullmatch(r"GNU \S+ -O1 -fno-common", results.run["compiler"])
    assert "it needs Rust" in results.run["no crrl"]
    assert "- no aws-lc: it needs Rust" in done.stdout
    assert results.rows[0].op == "sign"
    assert results.rows[0].spread >= 0
    assert 10_000 < results.value("spacing32", "flash", "bytes") < 400_000
    assert not (copy.work / "venv").exists()


def test_a_figure_is_the_median_of_the_processes_medians():
    assert summary([[500, 1000, 45000], [1500, 2000, 2500], [250, 300, 35000]]) == (1000, 850)
    assert summary([[1.0, 2.0, 3.0, 4.0, 90.0]]) == (3, 2)
    assert summary([[7.1234]]) == (7.123, None)


def timings(**times):
    rows = [
        Row("host", name, op, ns, "ns", "hardware")
        for name, pair in times.items()
        for op, ns in zip(("sign", "verify"), pair, strict=True)
    ]
    return Results(rows, {})


def test_a_target_is_met_only_by_the_unrounded_ratio():
    tables = report.sections(timings(vpclmul=(1000, 1001), pclmul=(2100, 1500), crrl=(2700, 2000)))
    assert [
        cells(tables[t], op)[2:] for t in ("host", "host_narrow") for op in ("sign", "verify")
    ] == [
        ["2.70", "2.7"],
        ["2.00", "missed: 2.0"],
        ["1.29", "missed: 1.3"],
        ["1.33", "1.3"],
    ]
    assert "target" not in report.everything(timings(pmull=(1000, 1001), crrl=(2700, 2000)))


def test_two_runs_agree_by_their_ratios_and_within_a_minute():
    first = repeat.ratios(timings(ours=(100, 200), crrl=(300, 400)))
    slower = repeat.ratios(timings(ours=(110, 220), crrl=(330, 450)))
    other = repeat.ratios(timings(ours=(100, 200), crrl=(300, 413)))
    assert repeat.verdict([40, 59], first, slower)[0]
    assert not repeat.verdict([40, 61], first, slower)[0]
    passed, text = repeat.verdict([40, 40], first, other)
    assert not passed
    assert "crrl / ours, verify: 3.2%" in text
    assert not repeat.verdict([40, 40], {}, {})[0]


def test_the_named_versions_are_the_pinned_ones(space):
    locks = "".join(path.read_text() for path in space.sources.glob("bench/peers/*/Cargo.lock"))
    pins = re.findall(r'name = "(.*)"\nversion = "(.*)"', locks)
    pins += [tuple(spec.split(" ==")) for spec in CONDA["libsodium"]]
    assert {tuple(name.split()) for name in (peers.CRRL, peers.LIBSODIUM, peers.AWS_LC)} <= set(
        pins
    )


def test_the_hosts_figures_are_rewritten_alone(space, whole, tmp_path):
    shutil.copytree(space.sources / "docs", tmp_path / "docs")
    shutil.copy(space.sources / "README.md", tmp_path)
    (tmp_path / "build/results").mkdir(parents=True)
    whole.results.save(tmp_path / "build/results/host.json")
    rewrite(tmp_path, ["host"])

    def changed(page):
        return (tmp_path / page).read_text() != (space.sources / page).read_text()

    pages = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.md")]
    assert {str(page) for page in pages if changed(page)} == {"README.md", "docs/host.md"}
    for text in host.figures(tmp_path).values():
        assert any(text in (tmp_path / page).read_text() for page in ("README.md", "docs/host.md"))
