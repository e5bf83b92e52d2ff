"""crrl, the paper's implementation: the oracle of our tests and the yardstick of our benchmark."""

from __future__ import annotations

from pathlib import Path

from .tools import conda_env
from .workspace import Workspace


def build_crrl(space: Workspace) -> Path:
    """The folder that holds libpeer.a and libpeer.so, built for this very processor."""
    folder = space.folder("crrl")
    manifest = space.sources / "bench/peers/crrl/Cargo.toml"
    env = conda_env(space, "rust") | {
        "CARGO_HOME": str(space.folder("tools", "cargo")),
        "CARGO_TARGET_DIR": str(folder),
        "CARGO_ENCODED_RUSTFLAGS": "-Ctarget-cpu=native",
    }
    command = ["cargo", "build", "--release", "--locked", "--manifest-path", str(manifest)]
    space.run("Building crrl", command, env=env)
    return folder / "release"
