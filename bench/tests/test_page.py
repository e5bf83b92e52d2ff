"""The page, as Chromium lays it out on a phone and on a desk."""

import html
import json
import re
import subprocess

import pytest

from bench.tests.test_results import SAMPLES
from gls254.flow.reports import comparison, single
from gls254.flow.reports.page import page
from gls254.flow.results import INCOMPLETE, Results, Row

NAME = """"'></title></svg><img src=x onerror=alert(1)>&amp;""" + "long" * 40
WIDTHS = (360, 1280)

CHROMIUM = """chromium --headless --no-sandbox --disable-gpu --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync
    --disable-dev-shm-usage --allow-file-access-from-files --dump-dom"""

# Our pages allow no script, so one that holds them in frames does the measuring.
PROBE = """<script>onload = () => {
    const seen = {};
    for (const frame of document.querySelectorAll("iframe")) {
        const page = frame.contentDocument;
        const all = (what, top = page) => [...top.querySelectorAll(what)];
        const box = (element) => element.getBoundingClientRect();
        all("details").forEach((folded) => folded.open = true);
        seen[frame.id] = {
            overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
            text: page.body.innerText,
            foreign: all("img, script, link, [src], [href], [onerror]").length,
            marked: all(".marked").map((cell) => cell.textContent),
            bars: all("svg").map((svg) =>
                all("rect", svg).map((r) => box(r).width / box(svg).width)),
            collisions: all("text + text").filter((value) =>
                box(value.previousSibling).right > box(value).left).length,
        };
    }
    document.body.textContent = JSON.stringify(seen);
}</script>"""


def timed(*values, name="board"):
    rows = [
        Row(name, f"{name}{i}", name, v, "ns", "hardware", spread=0) for i, v in enumerate(values)
    ]
    return Results(rows, {name: name, INCOMPLETE: name})


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    reports = {path.stem: single.report(path.name, Results.load(path)) for path in SAMPLES}
    reports["names"] = single.report(NAME, timed(4_000_000, 1_000_000, -5, name=NAME))
    reports["changes"] = comparison.report([("a", timed(10, 20)), (NAME, timed(10, 30))])
    frames = ""
    for name, report in reports.items():
        (folder / f"{name}.html").write_bytes(page(report))
        for width in WIDTHS:
            frames += f'<iframe id="{name} {width}" src="{name}.html" width="{width}"></iframe>'
    (folder / "probe.html").write_text(PROBE + frames)
    command = [
        *CHROMIUM.split(),
        f"--user-data-dir={folder}/user",
        (folder / "probe.html").as_uri(),
    ]
    dump = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300).stdout
    return json.loads(html.unescape(re.search("<body>(.*)</body>", dump, re.DOTALL)[1]))


def test_every_page_fits_has_charts_and_fetches_nothing(seen):
    assert len(seen) == len(WIDTHS) * (len(SAMPLES) + 2)
    for name, found in seen.items():
        assert (found["overflow"], found["foreign"], found["collisions"]) == (0, 0, 0), name
        assert found["bars"], name


@pytest.mark.parametrize("width", WIDTHS)
def test_bars_are_to_scale_names_are_text_and_real_changes_are_marked(seen, width):
    assert seen[f"names {width}"]["bars"] == [pytest.approx([1, 0.25, 0], abs=0.01)]
    assert f"before it stopped ({NAME})" in seen[f"names {width}"]["text"]
    assert seen[f"changes {width}"]["marked"] == ["+50.0% beyond noise"]
    assert "1,034,123" in seen[f"format-1-models {width}"]["text"]
