"""What only a run on the machine that builds can add."""

from __future__ import annotations

import shutil
from dataclasses import replace

from ..boards.session import Ask, Session
from ..build import Build
from .counts import check_assembly, count, floors
from .machine import can_single_step
from .report import NARROW_OPS, has_floor, is_narrow


def add_counts(session: Session, ask: Ask) -> None:
    """Stepping is slow, so it takes only the figures that the report sets against a target."""
    names, name = session.names, session.board.name
    if not can_single_step():
        session.run["floor"] = "left out, as it needs x86-64 Linux"
        return
    first, *others = names.backends
    narrow_jobs = [job for job in names.jobs if job in NARROW_OPS]
    pairs = [(first, job) for job in names.jobs if has_floor(job)]
    pairs += [(backend, job) for backend in filter(is_narrow, others) for job in narrow_jobs]
    counts = count(ask, name, pairs)
    session.other_rows += counts + floors(counts, session.times())
    session.other_rows += check_assembly(ask, name, names.peers)


def second_compiler(session: Session, build: Build) -> Build | None:
    if session.run["compiler"].startswith("GNU"):
        return None
    if shutil.which("gcc") is None:
        session.run["second compiler"] = "none, as gcc is not installed"
        return None
    variant = "-".join(filter(None, [build.variant, "gcc"]))
    return replace(build, variant=variant, settings={**build.settings, "CMAKE_C_COMPILER": "gcc"})
