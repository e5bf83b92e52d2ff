"""What `make python-bench` runs."""

from pathlib import Path

from gls254.flow.reports.publish import publish
from gls254.flow.workspace import Workspace

from .measure import Plan, measure
from .report import sections

if __name__ == "__main__":
    space = Workspace(Path("build"))
    results = measure(space, Plan())
    publish(space, "python", results, "\n\n".join(sections(results).values()))
