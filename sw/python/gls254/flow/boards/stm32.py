"""A bare STM32: flashed by a standard tool, and asked over its serial port."""

from __future__ import annotations

import re
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..build import Build
from ..workspace import FlowError, Workspace
from .board import Board
from .plan import Plan
from .session import Session
from .shell import timed_lines

# By what st-flash prints.
ADVICE = {
    "unable to claim": "another program, such as a debugger, holds the ST-LINK probe",
    "access error|requires write access|Permission denied": (
        "you may not use the ST-LINK probe. Install its tool's udev rules, join the group "
        "plugdev, and plug the board in again"
    ),
    "Couldn't find any ST-Link": (
        "no ST-LINK probe was found. Connect the board's mini-USB socket with a cable that "
        "carries data"
    ),
}


def needs(board: Board, plan: Plan) -> list[str]:
    tools = ["qemu-system"] if plan.emulate else ["stlink"] * board.flash.startswith("st-flash")
    return [board.target, "python", "bench", *tools]


def flash(space: Workspace, board: Board, image: Path) -> None:
    """The image is named from its own folder, whose path may hold anything."""
    command = [word.replace("IMAGE", image.name) for word in shlex.split(board.flash)]
    try:
        space.run(f"Flashing {board.name}", command, cwd=image.parent)
    except FlowError as error:
        for pattern, advice in ADVICE.items():
            if re.search(pattern, str(error)):
                raise FlowError(advice) from None
        raise


@contextmanager
def emulated(board: Board, image: Path) -> Iterator[str]:
    """Boots the image in QEMU, and gives its serial port."""
    if not board.emulator:
        raise FlowError(f"the file of {board.name} names no emulator")
    command = [
        *shlex.split(board.emulator),
        "-nodefaults",
        "-display",
        "none",
        "-kernel",
        str(image),
    ]
    try:
        qemu = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except FileNotFoundError:
        raise FlowError(f"{command[0]} is not installed") from None
    with qemu:
        assert qemu.stdout
        try:
            line = next(timed_lines(qemu.stdout, Plan.timeout, command[0]), "")
            if not (port := re.search(r"redirected to (\S+)", line)):
                raise FlowError(f"{command[0]} did not start: {line}")
            yield port[1]
        finally:
            qemu.kill()


def measure(space: Workspace, session: Session) -> None:
    from .console import choose_port, console  # noqa: PLC0415 - needs() runs without pyserial

    board, plan = session.board, session.plan
    port = "" if plan.emulate else choose_port(plan.port)
    build = Build(space, board.target)
    image = build.program(board.name)
    with ExitStack() as stack:
        if plan.emulate:
            port = stack.enter_context(emulated(board, image))
            session.emulated_by(board.emulator.partition(" -serial")[0])
        link = stack.enter_context(console(port, plan.timeout))  # a busy port leaves the flash be
        if not (plan.emulate or plan.no_flash):
            flash(space, board, image)
        link.wait_until_ready()
        session.measure_small_core(link.ask, build)
