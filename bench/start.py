"""What `make bench` runs: sets up what the board needs, and hands over to `gls254 bench`.

It takes nothing but Python itself. A board with Linux may have no venv, pip, root or network, so
there the environment that fetches the pinned peers is only tried.
"""

from __future__ import annotations

import os
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from gls254 import cli
from gls254.commands.console import ERROR, tell
from gls254.commands.tools import bench_plan
from gls254.flow.boards.board import load_board
from gls254.flow.boards.run import needs
from gls254.flow.workspace import FlowError, Workspace

SETUP = ["sh", "sw/setup.sh", "build"]


def has_peers_environment(space: Workspace) -> bool:
    with suppress(FlowError):
        if find_spec("ensurepip"):
            label = "Fetching the installer of the peers"
            space.run(label, [*SETUP, "python", "bench"], env={"PIP_RETRIES": "0"})
            return True
    tell("  No venv, pip or network, so only peers that this machine has can run.")
    return False


def set_up(arguments: list[str]) -> str:
    """The Python to go on with."""
    options = cli.parser(["bench"]).parse_args(["bench", *arguments])
    space, plan = Workspace(Path("build")), bench_plan(options)
    try:
        board = load_board(space, options.board)
        plan.check(board)
    except FlowError as error:
        tell(f"gls254: {error}")
        sys.exit(ERROR)
    wanted = needs(board, plan)
    if subprocess.run([*SETUP, *wanted], check=False).returncode != 0:
        sys.exit(ERROR)
    has_venv = "python" in wanted or ("none" not in plan.peers and has_peers_environment(space))
    return "build/venv/bin/python" if has_venv else sys.executable


if __name__ == "__main__":
    python = set_up(sys.argv[1:])
    os.execv(python, [python, "-m", "gls254", "bench", *sys.argv[1:]])
