"""Runs Yosys, or any other tool that works in a folder, once for each distinct job."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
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


def once(space: Workspace, inputs: Mapping[str, bytes], step: Callable[[Path], object]) -> Path:
    """The folder in which the step has run on these files. An interrupted step starts over."""
    digests = sorted((name, hashlib.sha256(data).hexdigest()) for name, data in inputs.items())
    folder = space.folder("jobs", hashlib.sha256(repr(digests).encode()).hexdigest()[:16])
    with locked(folder):
        if not (folder / "done").exists():
            for name, data in inputs.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
            step(folder)
            (folder / "done").touch()
    return folder


def run_script(
    space: Workspace, label: str, script: Sequence[str], files: Mapping[str, bytes]
) -> Path:
    """The folder in which Yosys has run the script, beside these files."""

    def step(folder: Path) -> None:
        command = ["yosys", "-Q", "-T", "-l", "yosys.log", "script.ys"]
        space.run(label, command, env=conda_env(space, "eda"), cwd=folder)

    text = "\n".join([f"# {CONDA['eda']}", *script])
    return once(space, {**files, "script.ys": text.encode()}, step)


def run_on(
    space: Workspace,
    label: str,
    module: Module,
    script: Sequence[str],
    files: Mapping[str, bytes] | None = None,
) -> Path:
    """The same, after reading a module. Its sources are copied, so that no path needs quoting."""
    sources = {re.sub(r"[^\w.]", "_", path.name): path.read_bytes() for path in module.sources}
    read = " ".join(["read_slang -j 1 --top", module.top, *module.options, *sources])
    return run_script(space, label, [read, *script], {**sources, **(files or {})})
