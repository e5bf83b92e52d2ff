"""The libraries that we are measured against. crrl, the paper's, is also an oracle of our tests."""

from __future__ import annotations

import platform
import shutil
from contextlib import suppress
from pathlib import Path

from .tools import conda_env, conda_prefix
from .workspace import FlowError, Workspace

NATIVE = "-Ctarget-cpu=native"


def _rust(space: Workspace, triple: str) -> dict[str, str]:
    """The environment of conda-forge's pinned Rust, or else of the machine's own."""
    foreign = triple and not triple.startswith(platform.machine())
    group = {"aarch64-unknown-linux-gnu": "rust-aarch64"}.get(triple) if foreign else "rust"
    with suppress(FlowError):
        if group:
            home = space.folder("tools", "cargo").resolve()
            return conda_env(space, group) | {"CARGO_HOME": str(home)}

    if shutil.which("cargo") is None:
        raise FlowError("it needs Rust, and neither conda-forge's nor a `cargo` can be had")
    if foreign:
        command = ["rustc", "--print", "target-libdir", "--target", triple]
        if not Path(space.run("Looking for Rust's library", command).strip()).is_dir():
            raise FlowError(f"it needs Rust's library for the board: rustup target add {triple}")
    return {"CARGO_NET_RETRY": "0"}  # a board may have no network


def build_crate(
    space: Workspace, name: str, flags: str, folder: str = "", triple: str = ""
) -> Path:
    """Builds a crate of bench/peers, and gives its libraries' folder. For another machine there is
    only the static one, which takes no linker."""
    output = space.folder("-".join(filter(None, [name, folder])))
    output = output.resolve()  # or Cargo would build again for each link to it
    manifest = space.sources / "bench/peers" / name / "Cargo.toml"
    env = _rust(space, triple) | {
        "CARGO_TARGET_DIR": str(output),
        "CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags.split()),
    }
    job = ["rustc", "--crate-type", "staticlib", "--target", triple] if triple else ["build"]
    command = ["cargo", *job, "--release", "--locked", "--manifest-path", str(manifest)]
    space.run(f"Building {name}", command, env=env)
    return output / triple / "release"


def build_crrl(space: Workspace, flags: str = NATIVE, folder: str = "", triple: str = "") -> Path:
    """The folder that holds libpeer.a and libpeer.so."""
    return build_crate(space, "crrl", flags, folder, triple)


def build_aws_lc(space: Workspace) -> Path:
    return build_crate(space, "aws-lc", NATIVE) / "libaws_lc_peer.so"


def install_libsodium(space: Workspace) -> Path:
    return conda_prefix(space, "libsodium") / "lib/libsodium.so"
