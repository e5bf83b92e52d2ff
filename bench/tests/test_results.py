"""Results files: those that users stored open whole, and none is ever lost."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gls254.flow.reports.publish import commit, publish
from gls254.flow.results import EMULATED, INCOMPLETE, MOST_BYTES, PAPER, Results, Row
from gls254.flow.workspace import FlowError, Workspace

# Written by version 0.1.0, and cut down to a few operations. Never rewrite them.
SAMPLES = sorted((Path(__file__).parent / "samples").glob("format-1-*.json"))
ROW = {"platform": "p", "backend": "b", "op": "o", "value": 1, "unit": "ns", "source": "hardware"}


def one(value, **run):
    return Results([Row("board", "pmull", "sign", value, "cycles", "hardware", spread=2)], run)


def document(*rows, **more):
    return json.dumps({"format": 1, "results": rows, **more}).encode()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_stored_files_open_whole_however_they_were_saved_again(sample, tmp_path):
    results = Results.load(sample)
    results.save(tmp_path / "copy.json")
    assert (tmp_path / "copy.json").read_bytes() == sample.read_bytes()
    text = "\r\n" + sample.read_text().replace("\n", " \r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (tmp_path / "saved").write_bytes(text.encode(encoding))
        assert Results.load(tmp_path / "saved") == results


def test_what_another_writer_may_add_or_leave_out(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(document(ROW | {"colour": [], "variant": None}))
    assert Results.load(path) == Results([Row(**ROW)], {})
    path.write_bytes(document(run={"cores": 4}))
    assert Results.load(path) == Results([], {"cores": "4"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (document(ROW)[:-9], "cut short"),
        (b"\xff\x00\x80", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "not a results file"),
        (b'{"format": 2}', "format 2; this version reads 1"),
        (b'{"format": 1}', "must be a list"),
        (document(run="x"), "an object"),
        (document(ROW, 5), "row 2 is not an object"),
        (document(ROW | {"op": None}), 'row 1 has no "op"'),
        (document(ROW | {"op": 5}), '"op" must be text'),
        (document(ROW | {"op": "x" * 301}), "at most 300"),
        *(
            (document(ROW | {"value": value}), '"value" must be a number')
            for value in ("1", True, float("nan"), float("inf"), 10**400)
        ),
        (document(ROW | {"spread": -1}), '"spread" must be a number from 0'),
        (document(ROW, ROW | {"value": 2}), "rows 1 and 2 are for the same"),
        (document(ROW, run={EMULATED: "QEMU"}), "emulated run cannot have times"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_gets_its_name_and_cause(tmp_path, content, cause):
    (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(FlowError, match=rf"bad\.json: .*{cause}"):
        Results.load(tmp_path / "bad.json")


def test_huge_and_missing_files(tmp_path):
    path = tmp_path / "file"
    with pytest.raises(FlowError, match="file: No such file"):
        Results.load(path)
    path.write_bytes(document(ROW).ljust(MOST_BYTES))
    assert Results.load(path).rows
    os.truncate(path, 2**36)
    with pytest.raises(FlowError, match="at most 16 MiB"):
        Results.load(path)
    path.unlink()


def test_the_newest_run_has_the_name_and_every_earlier_file_is_kept(tmp_path, capsys):
    written = []
    for value in (1, 2, 3):
        path = publish(Workspace(tmp_path), "compare", one(value))
        written += [path.with_suffix(end).read_bytes() for end in (".json", ".csv", ".html")]
    assert path == tmp_path / "results/compare.json"
    assert Results.load(path).rows == one(3).rows
    assert sorted(file.read_bytes() for file in tmp_path.glob("results/*/*")) == sorted(written[:6])
    assert capsys.readouterr().err.count(f"kept as {tmp_path}/results/earlier/compare-2") == 2


def test_runs_that_end_together_lose_nothing_and_nor_does_a_damaged_file(tmp_path):
    (tmp_path / "a.json").write_text("0")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda value: one(value).save(tmp_path / "a.json"), range(1, 9)))
    found = [json.loads(path.read_bytes()) for path in tmp_path.rglob("*.json")]
    assert sorted(each and each["results"][0]["value"] for each in found) == list(range(9))


def test_if_the_earlier_file_cannot_be_kept_it_stays_and_the_figures_are_shown(tmp_path, capsys):
    path = publish(Workspace(tmp_path), "host", one(1))
    (path.parent / "earlier").write_text("in the way")
    with pytest.raises(OSError, match="earlier"):
        publish(Workspace(tmp_path), "host", one(123_456))
    assert Results.load(path).rows == one(1).rows
    assert "123,456" in capsys.readouterr().out


def test_a_run_that_stopped_leaves_the_whole_one_in_its_place(tmp_path, capsys):
    whole = publish(Workspace(tmp_path), "host", one(1))
    part = publish(Workspace(tmp_path), "host", Results([], {INCOMPLETE: "no probe"}), "tables")
    assert (Results.load(whole).rows, part.name) == (one(1).rows, "host-incomplete.json")
    assert capsys.readouterr().out.endswith("before it stopped (no probe)\n")


def test_a_commands_own_tables_get_the_papers_beside_them(tmp_path, capsys):
    publish(Workspace(tmp_path), "c4", one(27_763, **{PAPER: "a55"}), "mine\x1b[2J")
    output = capsys.readouterr().out
    assert r"mine\x1b[2J" in output
    assert "| 55,526 |         2.00 |" in output


@pytest.mark.parametrize("name", ["../../up", "-rf", ".", "", "a b;$(c)\n", "\udcff", "é" * 300])
def test_any_name_gives_plain_files_in_the_folder(tmp_path, name):
    path = publish(Workspace(tmp_path), name, one(1))
    assert path.parent == tmp_path / "results"
    assert not path.name.startswith(("-", "."))
    assert not set(path.name) & set(" ;$()\n")
    assert {file.suffix for file in path.parent.iterdir()} == {".json", ".csv", ".html"}


def test_the_commit_is_that_of_our_sources(space, tmp_path):
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    (tmp_path / "file").write_text("1")
    for step in (["init"], ["add", "."], ["commit", "--message=Test"], ["rev-parse", "HEAD"]):
        head = space.run("Making a repository", [*git, *step], cwd=tmp_path)[:12]
    path = publish(Workspace(tmp_path / "work", tmp_path), "host", one(1))
    assert Results.load(path).run["commit"] == head
    (tmp_path / "file").write_text("22")
    assert commit(tmp_path) == f"{head}-dirty"
    assert commit(tmp_path / "work") == "unknown"
