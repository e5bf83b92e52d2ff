"""The figures of `make explore`."""

from pathlib import Path

from gls254.flow.explore import report
from gls254.flow.explore.plot import plot
from gls254.flow.report import describe_run

from . import load


def figures(root: Path) -> dict[str, str]:
    sweep = load(root, "explore")
    (root / "docs/explore.svg").write_text(plot(sweep))
    return {
        "explore_advice": report.recommendation(sweep),
        "explore_tables": report.core_tables(sweep),
        "explore_built_in": report.against_built_in(sweep),
        "explore_run": describe_run(sweep),
    }
