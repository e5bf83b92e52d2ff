"""`gls254 report`: tables, CSV and comparisons. test_page.py has the page."""

import csv
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from bench.tests.test_results import SAMPLES
from gls254.cli import main
from gls254.flow.reports import comparison, single, terminal
from gls254.flow.reports.page import page
from gls254.flow.reports.spreadsheet import spreadsheet
from gls254.flow.results import EMULATED, PAPER, Results, Row

SIGN = Row("board", "pmull", "sign", 1000, "cycles", "hardware", spread=10)


@pytest.fixture
def report(tmp_path, capfd, monkeypatch):
    """Runs the command, with a file in place of each Results. Gives its output, or its error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        words = [
            f"{i}.json" if isinstance(a, Results) else str(a) for i, a in enumerate(arguments, 1)
        ]
        for argument, word in zip(arguments, words, strict=True):
            if isinstance(argument, Results):
                argument.save(tmp_path / word)
        capfd.readouterr()
        assert main(["report", *words]) == status
        return capfd.readouterr()[bool(status)]

    return run


def results(*rows, **run):
    return Results(list(rows), run)


def lines(output, label):
    found = (
        line.split("|")[2:-1] for line in output.splitlines() if line.startswith(f"| {label} ")
    )
    return [[cell.strip() for cell in cells] for cells in found]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_row_of_a_stored_file_is_shown_once(report, sample):
    stored = Results.load(sample)
    cells = [cell for t in single.own_tables(stored) for _, line in t.lines for cell in line]
    assert sorted(str(cell.row) for cell in cells if cell.row) == sorted(map(str, stored.rows))
    output = report(sample)
    assert all(f"{row.value:,.0f}" in output for row in stored.rows if row.value >= 1000)
    assert all(f"- {key}: {text}" in output for key, text in stored.run.items())

    table = csv.DictReader(report(sample, "--csv=-").splitlines())
    read = [(r["backend"], r["op"], r["variant"] or None, float(r["value"])) for r in table]
    assert read == [(r.backend, r.op, r.variant, r.value) for r in stored.rows]


def test_the_papers_column_stands_only_beside_its_boards(report):
    rows = [replace(SIGN, value=27_763, spread=None), replace(SIGN, backend="neon")]
    output = report(results(*rows, **{PAPER: "a55"}))
    assert lines(output, "sign")[-1] == ["27,763", "55,526", "2.00", "175,136"]
    assert "measured on hardware, beside the paper's ODROID-C4" in output
    assert "paper" not in report(results(*rows))
    modelled = report(results(replace(SIGN, platform="m4", op="keygen", source="model")))
    assert lines(modelled, "keygen")[-1][1] == "1,016,515"
    assert "cycles, modelled, beside" in modelled


def test_times_are_never_divided_by_the_papers_cycles(report):
    output = report(results(replace(SIGN, unit="ns"), **{PAPER: "u74"}))
    assert lines(output, "op")[-1] == ["ours (pmull)", "paper, cycles", "paper's Ed25519, cycles"]
    assert lines(output, "sign")[-1] == ["1,000 ±1.0%", "377,698", "158,023"]


def test_a_curves_figure_says_its_method_and_whether_that_is_constant_time(report):
    run = results(replace(SIGN, spread=None, method="wnaf", constant_time=False))
    assert lines(report(run), "sign") == [["1,000 (wnaf, variable time)"]]
    assert "1,000<small> (wnaf, variable time)</small>" in report(run, "--html=-")
    (row,) = csv.DictReader(report(run, "--csv=-").splitlines())
    assert (row["method"], row["constant_time"]) == ("wnaf", "False")


def test_an_emulated_run_is_labelled_everywhere(report):
    run = results(replace(SIGN, unit="bytes", source="model"), **{EMULATED: "QEMU", PAPER: "m4"})
    assert "EMULATED" in report(run).splitlines()[-1]
    assert "EMULATED" in report(run, "--html=-")
    (row,) = csv.DictReader(report(run, "--csv=-").splitlines())
    assert (row["emulated"], row["paper_cycles"]) == ("QEMU", "")


@pytest.mark.parametrize(
    ("both", "second", "verdict"),
    [
        ({}, {}, "same"),
        ({}, {"value": 1020}, "+2.0% within noise"),
        ({}, {"value": 1021}, "+2.1% beyond noise"),
        ({}, {"value": 979}, "-2.1% beyond noise"),
        ({}, {"value": 1021, "spread": 50}, "+2.1% within noise"),
        ({}, {"value": 2000, "spread": None}, "+100.0% noise unknown"),
        ({"spread": None, "source": "rtl"}, {"value": 1000.1}, "+0.010% beyond noise"),
        ({"spread": None, "unit": "bytes"}, {"value": 1008}, "+0.8% beyond noise"),
        ({"spread": None, "unit": "ns", "source": "model"}, {"value": 500}, "-50.0% noise unknown"),
        ({"value": 0}, {"value": 50}, "beyond noise"),
    ],
)
def test_which_differences_exceed_the_noise(report, both, second, verdict):
    before = replace(SIGN, **both)
    pair = results(before), results(replace(before, **second))
    assert lines(report(*pair), "sign")[0][-1] == verdict
    assert bool(lines(report(*pair, "--changed"), "sign")) == ("beyond" in verdict)
    _, row = csv.DictReader(report(*pair, "--csv=-").splitlines())
    assert row["verdict"] == verdict.split("% ")[-1]


def test_three_files_of_which_one_lacks_a_row(report):
    verify = replace(SIGN, op="verify")
    output = report(results(SIGN, verify), results(SIGN), results(SIGN, replace(verify, value=500)))
    assert lines(output, "verify") == [["1,000 ±1.0%", "", "", "500 ±2.0%", "-50.0% beyond noise"]]
    assert "#2 against #1: 0 beyond noise, 1 same, 1 in only one of the two." in output
    assert "#3 against #1: 1 beyond noise, 1 same." in output


def test_other_machines_match_by_their_default_backends_and_a_model_by_its_board(report):
    here = [replace(SIGN, platform="host", backend=name) for name in ("vpclmul", "crrl")]
    there = [SIGN, replace(SIGN, backend="crrl"), replace(SIGN, backend="neon")]
    output = report(results(*here), results(*there))
    assert "In #2, board pmull stands beside host vpclmul." in output
    assert "2 same, 1 in only one" in output

    (models,) = (path for path in SAMPLES if "models" in path.name)
    output = report(models, results(SIGN, **{PAPER: "a55"}))
    assert "a55, aarch64: cycles, modelled against cycles, measured on hardware" in output
    assert "nothing in common" in report(models, results(SIGN), status=2)


def test_names_stay_text_on_the_terminal_and_in_a_spreadsheet(report):
    names = ["=1+1", " @x", "a|b", "\x1b[2J\r\n- fake: line", "\u202ex", "\udc80", 'a;="b",c']
    rows = (replace(SIGN, platform=name, backend=name, op=name) for name in names)
    hostile = results(*rows, board="-1\n- commit: 0")
    for arguments in ([hostile], [hostile, hostile]):
        output = report(*arguments)
        assert output.replace("\n", "").isprintable()
        assert not re.search(r"^- (fake|commit)", output, re.MULTILINE)
        assert r"| a\|b " in output
    table = list(csv.DictReader(report(hostile, "--csv=-").splitlines()))
    assert [row["op"] for row in table[:3]] == ["'=1+1", "' @x", "a|b"]
    assert (len(table), table[-1]["op"]) == (len(names), names[-1])


def test_an_output_replaces_nothing_unasked_and_never_an_input(report, tmp_path):
    (tmp_path / "mine").write_text("mine")
    assert "already exists" in report(results(SIGN), "--csv=new", "--html=mine", status=2)
    assert "it is the input" in report("1.json", "--csv=1.json", "--force", status=2)
    assert "cannot both" in report("1.json", "--csv=new", "--html=./new", status=2)
    assert "mine: not JSON" in report("1.json", "mine", "--csv=new", status=2)
    assert ((tmp_path / "mine").read_text(), (tmp_path / "new").exists()) == ("mine", False)
    assert "| sign " in report("1.json", "--html=mine", "--force")
    assert (tmp_path / "mine").read_text().startswith("<!DOCTYPE")


def test_a_report_grows_only_as_its_rows_do():
    """Even if no two rows share a line or a column."""

    def size(count):
        many = results(*(replace(SIGN, backend=f"b{i:04}", op=f"o{i:04}") for i in range(count)))
        reports = single.report("a", many), comparison.report([("a", many), ("b", many)])
        texts = [make(report) for report in reports for make in (terminal.text, page)]
        return sum(map(len, [*texts, spreadsheet([("a", many)])]))

    assert size(1000) < 11 * size(100)


def test_it_needs_only_the_standard_library(space, tmp_path):
    ignored = shutil.ignore_patterns("*.so")
    shutil.copytree(space.sources / "sw/python/gls254", tmp_path / "gls254", ignore=ignored)
    command = [sys.executable, "-ESB", "-m", "gls254", "report", "-", SAMPLES[0], "--html=a.html"]
    done = subprocess.run(
        command, input=SAMPLES[0].read_bytes(), cwd=tmp_path, capture_output=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"<svg" in (tmp_path / "a.html").read_bytes()


def test_make_report(make):
    done = make("report", f"FILES={SAMPLES[0]} {SAMPLES[0]}", "ARGS=--changed")
    assert "#2 against #1: 0 beyond noise" in done.stdout, done.stderr
