"""Rewrites the figures in the README and docs from build/results. `make figures` runs this.

A figure stands between the lines `<!-- figure: NAME -->` and `<!-- end -->`. Each module here is a
part, whose `figures(root)` gives the text of its figures by their names.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from gls254.flow.results import Results
from gls254.flow.workspace import FlowError

FIGURE = re.compile(r"(<!-- figure: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def load(root: Path, name: str) -> Results:
    """Without the commit, since the one that holds the figures always comes after it."""
    results = Results.load(root / f"build/results/{name}.json")
    return Results(results.rows, {k: text for k, text in results.run.items() if k != "commit"})


def parts() -> list[str]:
    return [module.name for module in iter_modules(__path__) if module.name != "__main__"]


def rewrite(root: Path, names: Sequence[str]) -> None:
    """The figures of other parts stay as they are."""
    figures: dict[str, str] = {}
    for name in names:
        if name not in parts():
            raise FlowError(f"unknown part {name!r}; the parts are {', '.join(parts())}")
        figures |= import_module(f".{name}", __name__).figures(root)

    def replace(found: re.Match[str]) -> str:
        start, name, end = found.groups()
        return f"{start}\n{figures[name]}\n\n{end}" if name in figures else found[0]

    for page in (root / "README.md", *root.glob("docs/**/*.md")):
        page.write_text(FIGURE.sub(replace, page.read_text()))
