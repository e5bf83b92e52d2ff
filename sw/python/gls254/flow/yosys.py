"""Runs Yosys on SystemVerilog, once for each distinct job."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .tools import CONDA, conda_env
from .workspace import Workspace, locked


@dataclass(frozen=True)
class Module:
    """A top module, with its files and its options for read_slang, such as -GXLEN=32."""

    top: str
    sources: Sequence[Path]
    options: Sequence[str] = ()


@contextmanager
def yosys(
    space: Workspace,
    purpose: str,
    module: Module,
    script: Sequence[str],
    files: Mapping[str, str] | None = None,
) -> Iterator[Path]:
    """Reads the module, runs the script beside these further files, and holds their folder.

    The folder is named for all that goes in, so its outputs are used again until that changes.
    """
    # Copies, so that no path has to be quoted for Yosys.
    inputs = {
        re.sub(r"[^\w.]", "_", f"{index}_{path.name}"): path.read_bytes()
        for index, path in enumerate(module.sources)
    }
    read = " ".join(["read_slang -j 1 --top", module.top, *module.options, *inputs])
    texts = {"script.ys": "\n".join([read, *script]), **(files or {})}
    inputs |= {name: text.encode() for name, text in texts.items()}
    digest = hashlib.sha256(repr((CONDA["eda"], inputs)).encode()).hexdigest()[:16]

    folder, env = space.folder("yosys", f"{module.top}-{purpose}-{digest}"), conda_env(space, "eda")
    with locked(folder):
        if not (folder / "done").exists():
            for name, content in inputs.items():
                (folder / name).write_bytes(content)
            command = ["yosys", "-q", "-l", "yosys.log", "script.ys"]
            space.run(f"Yosys on {module.top} ({purpose})", command, env=env, cwd=folder)
            (folder / "done").touch()
        yield folder
