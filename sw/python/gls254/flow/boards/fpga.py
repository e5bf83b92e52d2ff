"""An FPGA with the signer, whose firmware has the benchmark as one of its commands."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace

from ..workspace import FlowError, Workspace
from .board import Board
from .plan import Plan
from .session import Session


def needs(board: Board, plan: Plan) -> list[str]:
    return ["cross", "python", "compare", "fpga", *["loader"] * (not plan.emulate)]


def measure(space: Workspace, session: Session) -> None:
    # needs() runs without the packages that these take.
    from ...device import Device, DeviceError  # noqa: PLC0415
    from ..fpga import designs, loader, simulated  # noqa: PLC0415

    board, plan = session.board, session.plan
    chip, port = plan.chip or designs.DEFAULT_CHIP, plan.port or None
    if chip not in designs.DESIGNS:
        raise FlowError(f"unknown chip {chip!r}; the chips are {', '.join(designs.DESIGNS)}")
    design = replace(designs.DESIGNS[chip], board=board.name)
    with ExitStack() as stack:
        if plan.emulate:
            port = stack.enter_context(simulated.simulated_board(space, design)).port
            session.source = "rtl"
            session.run["simulated"] = f"the RTL for the {chip} under Verilator, not a board"
        elif not plan.no_flash:
            design = loader.flash(space, board.name)
            session.run["chip"] = design.chip
        try:
            device = stack.enter_context(Device(port, timeout=plan.timeout))
            status = device.status()
            session.run["clock"] = f"the core's cycle counter; {status.clock_hz / 1e6:g} MHz"
            if plan.no_flash:
                alike = (d for d in designs.DESIGNS.values() if d.backend == status.backend)
                design = next(alike, design)

            def ask(words: Sequence[str]) -> Iterable[str]:
                return device.benchmark(" ".join(words))

            session.measure_small_core(ask, design.build(space))
        except DeviceError as error:
            raise FlowError(str(error)) from None
