"""The figures of `make`."""

from pathlib import Path

from bench.chart import chart
from gls254.flow import report

from . import load


def figures(root: Path) -> dict[str, str]:
    core = load(root, "compare")
    (root / "docs/comparison.svg").write_text(chart(core))
    return {
        "headline": report.headline(core),
        "area": report.area(core),
        "run": report.describe_run(core),
        "profile": report.profile(core),
        "plain": report.plain_strategy(core),
        "extra": report.extra_operations(core),
        "group": report.group_operations(core),
        "instructions": report.instructions(core),
    }
