"""A report as one HTML file, with no script and nothing to fetch."""

from __future__ import annotations

from importlib.resources import files

from ..results import Results
from .charts import charts, html_text
from .layout import Cell, Report, Table

HEAD = """\
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'">"""

KEY = (
    "Times and cycles are for one call, or one item of a batch. Each chart has its own scale, "
    "from zero. A ± and a line across a bar's end show the samples' interquartile range."
)


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{html_text(text)}</{tag}>"


def _cell(cell: Cell) -> str:
    text = html_text(cell.text)
    value, space, rest = text.partition(" ") if cell.row else (text, "", "")
    opening = '<td class="marked">' if cell.marked else "<td>"
    return f"{opening}{value}{space and f'<small> {rest}</small>'}</td>"


def _run(label: str, results: Results, title: str) -> str:
    facts = "".join(_element("dt", k) + _element("dd", v) for k, v in results.run.items())
    return f"<div>{_element('h3', label) if label != title else ''}<dl>{facts}</dl></div>"


def _section(table: Table) -> str:
    head = "".join(_element("th", name, ' scope="col"') for name in (table.corner, *table.columns))
    body = "\n".join(
        "<tr>" + _element("th", label, ' scope="row"') + "".join(map(_cell, cells)) + "</tr>"
        for label, cells in table.lines
    )
    outer, title = ("details", "summary") if table.detail else ("section", "h2")
    return (
        f"<{outer}>{_element(title, table.title)}\n"
        f'<div class="scroll" tabindex="0"><table><thead><tr>{head}</tr></thead>\n'
        f"<tbody>{body}</tbody></table></div>\n"
        f'<div class="charts">{"".join(charts(table))}</div></{outer}>'
    )


def page(report: Report) -> bytes:
    style = files(__package__).joinpath("page.css").read_text()
    runs = "".join(_run(*run, report.title) for run in report.runs.items())
    details = [_section(table) for table in report.tables if table.detail]
    parts = [
        HEAD,
        _element("title", f"GLS254: {report.title}"),
        f"<style>\n{style}</style>",
        _element("h1", f"GLS254: {report.title}"),
        *(_element("p", text, ' class="warning"') for text in report.warnings()),
        f'<div class="runs">{runs}</div>',
        *(_element("p", text) for text in report.summary),
        _element("p", KEY, ' class="key"'),
        *(_section(table) for table in report.tables if not table.detail),
        *(["<h2>Variants</h2>", *details] if details else []),
        "</html>\n",
    ]
    return "\n".join(parts).encode()
