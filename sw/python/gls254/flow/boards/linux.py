"""A board with Linux: built there, or cross-built as a static program and sent over ssh."""

from __future__ import annotations

import os
import platform
import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..build import Build
from ..host import extras
from ..host.machine import Machine, busy_note
from ..host.peers import Peers, cross_peers, native_peers
from ..results import PAPER
from ..workspace import FlowError, Workspace
from .board import Board
from .plan import Plan
from .session import Ask, Session
from .shell import Shell

# Where memory happens to lie changes a whole process's timings by some percent.
PROCESSES, ROUNDS = 11, 7
FEWEST_KEYS = 128
PAPERS_X86 = "i5-8259U"


def is_native(plan: Plan) -> bool:
    return not (plan.host or plan.emulate)


def needs(board: Board, plan: Plan) -> list[str]:
    """For sw/setup.sh."""
    if is_native(plan):
        return ["cc", *["gcc"] * plan.thorough]
    tools = ["ssh"] if plan.host else ["qemu"]
    return ["cc" if board.target == "host" else board.target, *tools]


def check_place(board: Board, plan: Plan) -> None:
    if is_native(plan):
        if board.machine not in ("", platform.machine()):
            raise FlowError(
                f"{board.name} is {board.machine} and this machine is {platform.machine()}: "
                "run this on the board, or name it with HOST=user@name (--host), or use --emulate"
            )
    elif not board.machine:
        raise FlowError(f"{board.name} is this machine; for another, name its board, as in x86-64")
    elif board.target == "host" and board.machine != platform.machine():
        raise FlowError(f"{board.name} can only be built for on a machine that is {board.machine}")
    elif plan.emulate and not board.emulator:
        raise FlowError(f"the file of {board.name} names no emulator")


def make_build(space: Workspace, board: Board, plan: Plan, peers: Peers) -> Build:
    """With no flags but its target's own, it has the very archive that `make lib` gives."""
    target = "host" if is_native(plan) else board.target
    flags = " ".join(filter(None, [board.flags, os.environ.get("CFLAGS", "").strip()]))
    toolchain = space.sources / "sw/targets" / f"{target}.cmake"
    settings: dict[str, str | Path] = dict(peers.settings)
    if target == "host" and not is_native(plan):
        settings["CMAKE_EXE_LINKER_FLAGS"] = "-static"
    elif not flags or re.search(rf'set\(flags "?{re.escape(flags)}"?\)', toolchain.read_text()):
        return Build(space, target, "", settings)
    folder = f"{'on' if is_native(plan) else 'for'}-{board.name}"
    return Build(space, target, folder, settings | {"CMAKE_C_FLAGS": flags})


def describe(session: Session, machine: Machine) -> None:
    board, run = session.board, session.run
    if session.plan.emulate:
        session.emulated_by(board.emulator)
        return
    if board.machine not in ("", machine.architecture):
        raise FlowError(
            f"{session.plan.host} is {machine.architecture!r}, but {board.name} is {board.machine}"
        )
    run |= {"processor": machine.processor(), "kernel": machine.kernel, **machine.notes()}
    if machine.emulator():
        session.emulated_by(machine.emulator())
    if not re.search(board.model, machine.model, re.IGNORECASE):
        run["other board"] = f"its device tree says {machine.model or 'nothing'}"
        run.pop(PAPER, None)
    if PAPERS_X86 in machine.processor():
        run[PAPER] = "skylake"


def options(session: Session, machine: Machine) -> list[str]:
    plan, emulated = session.plan, session.source == "model"
    core = machine.fastest_core() if plan.core is None else plan.core
    keys = plan.keys or (FEWEST_KEYS if emulated else None)
    clock = "none" if emulated else "timer" if plan.timer else None
    if core is not None:
        session.run["core"] = str(core)
    given = {"clock": clock, "core": core, "keys": keys}
    return [f"--{name}={value}" for name, value in given.items() if value is not None]


def asker(shell: Shell, *start: str) -> Ask:
    def ask(words: Sequence[str]) -> Iterable[str]:
        return shell.execute([*start, *words])

    return ask


def measure(space: Workspace, session: Session) -> None:
    board, plan = session.board, session.plan
    check_place(board, plan)
    shell = Shell(plan.host, plan.timeout, plan.ssh_config)
    machine = Machine.survey(shell.lines)  # which fails before the build, if it cannot be reached
    session.run |= {"host": plan.host} if plan.host else {}
    describe(session, machine)

    wanted = plan.peers or (["crrl"] if plan.quick else [])
    if is_native(plan):
        peers = native_peers(space, board, wanted)
    else:
        peers = cross_peers(space, board, wanted, machine.features())
    session.run |= peers.description()
    build = make_build(space, board, plan, peers)
    plain = all(not job.startswith(("raw_", "gf")) for job in plan.only)
    name = "bench" if plain and (plan.quick or plan.only) else "full_bench"
    program = build.program(name)

    emulator = shlex.split(board.emulator) if plan.emulate else []
    settings = options(session, machine)
    with shell.copy_of(program) as path:
        ask = asker(shell, *emulator, path, *settings)
        session.choose_names(ask)
        session.names.peers[:] = [name for name in session.names.peers if name in peers.versions]
        session.add_build(build)
        once = session.source == "model"
        processes = plan.processes or (1 if once else PROCESSES)
        rounds = plan.rounds or (1 if once else ROUNDS)
        session.run["samples"] = f"{processes} processes of {rounds} rounds"

        before = Machine.survey(shell.lines)
        session.measure(ask, processes, rounds)
        session.run |= busy_note(before, Machine.survey(shell.lines))

    if plan.floor or plan.thorough:
        extras.add_counts(session, asker(shell, str(program), f"--keys={FEWEST_KEYS}"))
    if plan.thorough:
        session.measure(ask, -(-processes // 2), -(-rounds // 2), "cold", "cold")  # which is slow
        if gcc := extras.second_compiler(session, build):
            second = asker(shell, str(gcc.program(name)), *settings)
            session.run["second compiler"] = gcc.compiler()
            session.measure(second, processes, rounds, variant="gcc")
