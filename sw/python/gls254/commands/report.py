"""`gls254 report`, which shows, converts and compares results files."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from ..flow.reports import comparison, single, terminal
from ..flow.reports.page import page
from ..flow.reports.spreadsheet import spreadsheet
from ..flow.results import Results
from ..flow.workspace import FlowError
from .console import STANDARD, SUCCESS, CommandError, shown
from .inputs import claim
from .outputs import Output, print_line


def define_report(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="results files; others are compared with the first"
    )
    parser.add_argument("--csv", metavar="OUT", help="write CSV (- for standard output)")
    parser.add_argument("--html", metavar="OUT", help="write a page with charts (likewise)")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    parser.add_argument(
        "--changed", action="store_true", help="tabulate only differences beyond the noise"
    )
    parser.epilog = "example: gls254 report before.json build/results/host.json --html change.html"
    parser.set_defaults(run=report)


def report(options: Namespace) -> int:
    if options.changed and len(options.files) == 1:
        raise CommandError("--changed needs two or more files")
    if (
        options.csv
        and options.html
        and Path(options.csv).absolute() == Path(options.html).absolute()
    ):
        raise CommandError(f"--csv and --html cannot both go to {shown(options.csv, 'output')}")
    try:
        files = [
            (name, Results.load(Path("/dev/stdin" if name == STANDARD else name)))
            for name in options.files
        ]
        if len(files) == 1:
            content = single.report(*files[0])
        else:
            content = comparison.report(files, only_beyond=options.changed)
    except FlowError as error:
        raise CommandError(error) from None

    inputs = claim(options.files)
    wanted = ((options.csv, partial(spreadsheet, files)), (options.html, partial(page, content)))
    outputs = [
        (Output(name, inputs, force=options.force), make)
        for name, make in wanted
        if name is not None
    ]
    for output, make in outputs:
        output.write(make())
    if STANDARD not in (options.csv, options.html):
        print_line(terminal.text(content))
    return SUCCESS
