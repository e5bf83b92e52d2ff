"""Putting a bitstream on a board, with openFPGALoader."""

from __future__ import annotations

import re
import shutil
from dataclasses import replace
from pathlib import Path

from ..workspace import FlowError, Workspace
from .bitstream import build_bitstream
from .designs import DEFAULT_BOARD, DESIGNS, Design

LOADER = "openFPGALoader"

# Some versions clear the top four bits, and so report an LFE5U as an LFE5UM.
IDCODE_MASK = 0x0FFF_FFFF

# By the number that libftdi gives for failing to open the USB bridge.
ADVICE = {
    "-3": "no board was found. Connect its socket US1 with a cable that carries data",
    "-4": (
        "you may not use the board's USB device. On Debian and Ubuntu, run "
        "`sudo usermod -aG plugdev,dialout $USER`, log in again, and plug the board in again. "
        "Elsewhere, first copy openFPGALoader's udev rules into /etc/udev/rules.d"
    ),
    "-5": "another program holds the board's USB device; close it, and try again",
}


def _run(space: Workspace, label: str, board: str, *arguments: str | Path) -> str:
    if shutil.which(LOADER) is None:
        raise FlowError(f"{LOADER} is not installed; Debian's package is openfpgaloader")
    try:
        return space.run(label, [LOADER, "--board", board, *arguments])
    except FlowError as error:
        code = re.search(r"unable to open ftdi device: (-\d+)", str(error))
        if code and code[1] in ADVICE:
            raise FlowError(ADVICE[code[1]]) from None
        raise


def detect(space: Workspace, board: str = DEFAULT_BOARD) -> Design:
    """The design for the chip on the board."""
    output = _run(space, "Looking for the board", board, "--detect")
    codes = re.findall(r"idcode\s+0x([0-9a-f]+)", output)
    if not codes:
        raise FlowError(
            "a USB bridge was found, but no FPGA behind it; "
            "unplug other devices that have an FT231X, and try another cable"
        )
    for design in DESIGNS.values():
        if (design.idcode ^ int(codes[0], 16)) & IDCODE_MASK == 0:
            return replace(design, board=board)
    raise FlowError(
        f"the board's chip (IDCODE 0x{codes[0]}) is not a {' or '.join(DESIGNS)}; "
        "a 12F or 25F has too little block RAM for the signer"
    )


def flash(
    space: Workspace,
    board: str = DEFAULT_BOARD,
    *,
    permanent: bool = False,
    elf: Path | None = None,
) -> Design:
    """Builds the bitstream that fits the chip, and loads it until the power goes, or for good."""
    design = detect(space, board)
    bitstream = build_bitstream(space, design, elf).path
    where = ["--write-flash", "--verify"] if permanent else ["--write-sram"]
    _run(space, f"Loading the {design.chip}", board, *where, bitstream)
    return design
