"""The pinned tools that come from conda-forge and PyPI."""

from __future__ import annotations

import asyncio
import importlib.util
import os
import shutil
import sys
from pathlib import Path

from .workspace import FlowError, Workspace, locked, progress

CONDA = {
    "eda": ("verilator ==5.052", "yosys ==0.69"),
    "libsodium": ("libsodium ==1.0.22",),
    "openssh": ("openssh ==10.5p1",),  # for a test: unlike Debian's, it starts no service
    "rust": ("rust ==1.96.0",),
    "rust-aarch64": ("rust ==1.94.0", "rust-std-aarch64-unknown-linux-gnu ==1.94.0"),
}


def package_folder(module: str) -> Path:
    """Where a package of one of our extras is installed."""
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise FlowError(
            f"the Python module {module} is missing: use `make` in the checkout, "
            "or install this package with its `compare` and `models` extras"
        )
    return Path(spec.origin).parent


async def _install(specs: tuple[str, ...], prefix: Path, cache: Path) -> None:
    package_folder("rattler")
    import rattler  # noqa: PLC0415 - only the commands that need these tools need it installed

    records = await rattler.solve(
        ["conda-forge"],
        specs,
        gateway=rattler.Gateway(cache_dir=cache / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=cache, show_progress=False)


def _install_once(specs: tuple[str, ...], prefix: Path, cache: Path) -> None:
    stamp, wanted = prefix / "installed", f"{specs} in {prefix}"
    if stamp.exists() and stamp.read_text() == wanted:
        return

    label = f"Installing {', '.join(specs).replace('==', '')} from conda-forge"
    shutil.rmtree(prefix)
    try:
        with progress(label):
            asyncio.run(_install(specs, prefix, cache))
    except Exception as error:  # rattler's errors have no common base
        raise FlowError(f"{label} failed: {error}") from error
    stamp.write_text(wanted)


def conda_prefix(space: Workspace, name: str) -> Path:
    """Installs a group of tools unless it is there. An interrupted install starts over."""
    with locked(space.folder("tools")):
        prefix = space.folder("tools", name).resolve()
        _install_once(CONDA[name], prefix, space.folder("tools", "cache"))
    return prefix


def conda_env(space: Workspace, name: str) -> dict[str, str]:
    """A PATH that finds those tools. Our Python stays ahead of the one that they bring."""
    first = [Path(sys.executable).parent, conda_prefix(space, name) / "bin"]
    return {"PATH": os.pathsep.join([*map(str, first), os.environ.get("PATH", os.defpath)])}
