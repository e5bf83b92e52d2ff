"""A whole run on any board, from the build to the report."""

from __future__ import annotations

from pathlib import Path

from ..host import report as host_report
from ..reports.publish import publish
from ..results import EMULATED, INCOMPLETE, PAPER
from ..workspace import FlowError, Workspace
from . import fpga, linux, stm32
from .board import Board
from .plan import Plan
from .session import Session

KINDS = {"linux": linux, "stm32": stm32, "fpga": fpga}


def needs(board: Board, plan: Plan) -> list[str]:
    """What sw/setup.sh must install for it."""
    return ["cmake", *KINDS[board.kind].needs(board, plan)]


def report(space: Workspace, session: Session) -> Path:
    results, name = session.results(), session.board.name
    name += "-emulated" if EMULATED in results.run else "-simulated" * (session.source == "rtl")
    name += "" if session.plan.is_whole else "-partial"
    beside_peers = session.board.kind == "linux" and bool(session.times())
    return publish(space, name, results, host_report.everything(results) if beside_peers else None)


def bench_board(space: Workspace, board: Board, plan: Plan) -> Path:
    """The results file. A run that stops half-way writes one too, and then fails."""
    plan.check(board)
    session = Session(board, plan, {"board": board.title})
    session.run |= {PAPER: board.paper} if board.paper else {}
    if plan.no_flash:
        session.run["firmware"] = "what the board held; the compiler and size are of this checkout"
    try:
        KINDS[board.kind].measure(space, session)
    except (FlowError, OSError, KeyboardInterrupt) as error:
        if session.has_measured():
            session.run[INCOMPLETE] = str(error).partition("\n")[0] or "interrupted"
            report(space, session)
        raise
    session.run["checks"] = "the known answers first, and then every timed result"
    return report(space, session)
