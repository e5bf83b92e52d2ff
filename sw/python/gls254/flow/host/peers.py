"""Which of the other libraries can be had for a board, and why the rest cannot."""

from __future__ import annotations

import ctypes
import ctypes.util
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..boards.board import Board
from ..peer import NATIVE, build_aws_lc, build_crrl, install_libsodium
from ..workspace import FlowError, Workspace

CRRL, LIBSODIUM, AWS_LC = "crrl 0.9.0", "libsodium 1.0.22", "aws-lc-sys 0.48.0"

# Each contender, and the setting of bench/host/CMakeLists.txt that brings it in.
SETTINGS = {
    "crrl": "GLS254_CRRL",
    "crrl-25519": "GLS254_CRRL",
    "libsodium": "GLS254_LIBSODIUM",
    "aws-lc": "GLS254_AWS_LC",
}
TRIPLES = {
    "x86_64": "x86_64-unknown-linux-gnu",
    "aarch64": "aarch64-unknown-linux-gnu",
    "riscv64": "riscv64gc-unknown-linux-gnu",
}

# What crrl can use of an x86 processor, by Linux's names and Rust's.
X86_FEATURES = {"sse4_1": "sse4.1", "abm": "lzcnt"} | {
    name: name for name in ("pclmulqdq", "avx2", "bmi1", "bmi2", "adx")
}

Found = tuple[str | Path, str]  # a library, and its version


@dataclass
class Peers:
    settings: dict[str, str | Path] = field(default_factory=dict)  # for those looked for
    versions: dict[str, str] = field(default_factory=dict)  # of each contender
    missing: dict[str, str] = field(default_factory=dict)

    def description(self) -> dict[str, str]:
        found = {"peers": "; ".join(dict.fromkeys(self.versions.values())) or "none"}
        return found | {f"no {name}": cause for name, cause in self.missing.items()}


def _gather(wanted: Sequence[str], finders: Mapping[str, Callable[[], Found]]) -> Peers:
    """No names ask for all, and "none" for none."""
    for name in wanted:
        if name not in (*SETTINGS, "none"):
            raise FlowError(f"unknown peer {name!r}; the peers are {', '.join(SETTINGS)}, or none")
    peers = Peers()
    for setting, find in finders.items():
        names = [n for n in SETTINGS if SETTINGS[n] == setting and (n in wanted or not wanted)]
        if not names:
            continue
        try:
            peers.settings[setting], version = find()
            peers.versions |= dict.fromkeys(names, version)
        except FlowError as error:
            peers.settings[setting] = ""
            first, *rest = str(error).splitlines()
            peers.missing[names[0]] = " ".join([first, *rest[-1:]])  # the last names the log
    return peers


def _libsodium(space: Workspace) -> Found:
    with suppress(FlowError):
        return install_libsodium(space), LIBSODIUM
    if name := ctypes.util.find_library("sodium"):
        version = ctypes.CDLL(name).sodium_version_string
        version.restype = ctypes.c_char_p
        return f"-l:{name}", f"libsodium {version().decode()}, the system's"
    raise FlowError("neither conda-forge's nor the system's can be had")


def native_peers(space: Workspace, board: Board, wanted: Sequence[str]) -> Peers:
    def crrl() -> Found:
        flags = board.rustflags or NATIVE
        folder = build_crrl(space, flags, folder=board.name if board.rustflags else "")
        return folder / "libpeer.a", f"{CRRL}, {flags}"

    finders = {
        "GLS254_CRRL": crrl,
        "GLS254_LIBSODIUM": lambda: _libsodium(space),
        "GLS254_AWS_LC": lambda: (build_aws_lc(space), AWS_LC),
    }
    return _gather(wanted, finders)


def cross_peers(space: Workspace, board: Board, wanted: Sequence[str], features: set[str]) -> Peers:
    def crrl() -> Found:
        usable = ",".join(f"+{rust}" for linux, rust in X86_FEATURES.items() if linux in features)
        flags = board.rustflags or f"-Ctarget-feature={usable or '+sse2'}"
        if board.machine not in TRIPLES:
            raise FlowError(f"no Rust target is known for {board.machine}")
        folder = build_crrl(space, flags, folder=f"for-{board.name}", triple=TRIPLES[board.machine])
        return folder / "libpeer.a", f"{CRRL}, {flags}"

    def shared_library() -> Found:
        raise FlowError("it runs only in a build on the board itself")

    return _gather(wanted, dict.fromkeys(SETTINGS.values(), shared_library) | {"GLS254_CRRL": crrl})
