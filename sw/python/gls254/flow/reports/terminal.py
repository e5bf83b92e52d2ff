"""A report as text. Its tables are Markdown, so the docs take them too."""

from __future__ import annotations

from ...commands.console import printable
from ..report import table as lined_up
from ..results import Results
from .layout import Report, Table


def plain(text: str) -> str:
    """Text from a results file, which must not move the cursor or pass for a line of ours."""
    return text and printable(text)


def describe(results: Results) -> str:
    return "\n".join(f"- {plain(key)}: {plain(text)}" for key, text in results.run.items())


def table_text(table: Table) -> str:
    rows = [[table.corner, *table.columns]]
    rows += [[label, *(cell.text for cell in cells)] for label, cells in table.lines]
    escaped = [[plain(text).replace("|", r"\|") for text in row] for row in rows]
    return f"{plain(table.title)}\n\n{lined_up(escaped)}"


def text(report: Report) -> str:
    """What matters most comes last, where it stays on the screen."""
    parts = [f"{plain(label)}\n{describe(results)}" for label, results in report.runs.items()]
    parts += [table_text(table) for table in reversed(report.tables) if table.detail]
    parts += [table_text(table) for table in reversed(report.tables) if not table.detail]
    parts.append("\n".join(map(plain, [*report.summary, *report.warnings()])))
    return "\n\n".join(filter(None, parts))
