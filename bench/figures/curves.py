"""The figures of `make curves`."""

from pathlib import Path

from bench.curves import report
from bench.curves.chart import chart
from bench.curves.claims import CLAIMS, claims, on_gls254
from gls254.flow.report import describe_run

from . import load


def figures(root: Path) -> dict[str, str]:
    results = load(root, "curves")
    (root / "docs/curves.svg").write_text(chart(results))
    return {
        "curves_answer": report.answer(results),
        "curves_leads": report.leads(results),
        "curves_methods": report.every_method(results),
        "curves_straw_men": report.straw_men(results),
        **{f"curves_{paper}": claims(results, paper) for paper in CLAIMS},
        "curves_on_gls254": on_gls254(results),
        "curves_run": describe_run(results),
    }
