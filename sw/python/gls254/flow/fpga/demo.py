"""`make demo`: the commands that a person with a board would type, run on the simulated one."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from ...device.ports import PORT_VARIABLE
from ..workspace import FlowError, Workspace
from .designs import Design
from .simulated import PATIENCE, simulated_board

SCRIPT = (
    "keygen -o my.key",
    "device load -k my.key",
    "device status",
    "device sign notes.txt",
    "verify -p my.key.pub notes.txt",
    "device verify -p my.key.pub notes.txt",
    "device erase",
)


def demo(space: Workspace, design: Design) -> None:
    with simulated_board(space, design) as board, tempfile.TemporaryDirectory() as folder:
        print(f"The simulated {design.name} is on {board.port}. Its times are simulated.")
        Path(folder, "notes.txt").write_text("hello\n")
        package = Path(__file__).parents[3]
        env = os.environ | {PORT_VARIABLE: board.port, "PYTHONPATH": str(package)}
        for line in SCRIPT:
            print(f"\n$ gls254 {line}", flush=True)
            patience = [f"--timeout={PATIENCE}"] if line.startswith("device") else []
            command = [sys.executable, "-m", "gls254", *line.split(), *patience]
            done = subprocess.run(
                command, cwd=folder, env=env, stderr=subprocess.STDOUT, check=False
            )
            if done.returncode != 0:
                raise FlowError(f"`gls254 {line}` failed with status {done.returncode}")


def serve(space: Workspace, design: Design) -> None:
    """Until standard input ends. Each line on it presses a button."""
    with simulated_board(space, design) as board:
        print(
            f"The simulated {design.name} is on. In another terminal:\n\n"
            f"    export {PORT_VARIABLE}={board.port}\n"
            f"    gls254 device --timeout {PATIENCE} status\n\n"
            "Here, Enter presses F1, `reset` presses PWR, and Ctrl-D switches it off.",
            flush=True,
        )
        for line in sys.stdin:
            if line.strip().lower() == "reset":
                board.reset()
            else:
                board.press()
