"""A design's bitstream. It is routed with noise in its RAM, which any firmware can then replace."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from ..workspace import FlowError, Workspace, locked
from . import ecp5, image
from .designs import Design
from .ecp5 import Circuit, Routed
from .image import Image

Block = tuple[int, ...]  # the nine-bit bytes of a block RAM
BLOCK_SIZE = 2048

_BLOCK = re.compile(r"^\.bram_init (\d+)\n([0-9a-f \n]+)", re.MULTILINE)


@dataclass(frozen=True)
class Bitstream:
    path: Path
    netlist: Path
    routed: Routed
    firmware: Image


def judge(design: Design, routed: Routed) -> None:
    if routed.mhz < design.least_mhz:
        raise FlowError(
            f"the {design.chip} fails timing: it reaches {routed.mhz:.2f} MHz, and needs "
            f"{design.least_mhz:g}; the critical path is in {routed.config.parent}/nextpnr.log"
        )
    if routed.luts > design.most_luts:
        raise FlowError(
            f"the {design.chip} takes {routed.luts:,} LUT4, and may take {design.most_luts:,}"
        )


def _bytes_of(text: str) -> Block:
    return tuple(int(byte, 16) for byte in text.split())


def block_rams(config: Path) -> dict[int, Block]:
    """By their numbers."""
    return {int(number): _bytes_of(text) for number, text in _BLOCK.findall(config.read_text())}


def blocks_of(ram: Image) -> list[Block]:
    """As Yosys lays the RAM out: a block has the same bit of 16,384 words, eight to a byte."""
    bits = f"{int.from_bytes(ram.ram, 'little'):0{8 * len(ram.ram)}b}"[::-1]
    columns = "".join(bits[bit::32] for bit in range(32))
    packed = int(columns[::-1], 2).to_bytes(len(ram.ram), "little")
    return [tuple(packed[i : i + BLOCK_SIZE]) for i in range(0, len(packed), BLOCK_SIZE)]


def pack(space: Workspace, config: Path, firmware: Image, folder: Path) -> Path:
    """A bitstream in the folder: the routed chip, with the firmware in place of the noise.
    ecpbram is meant for this, but its YoWASP build cannot open its database."""
    unplaced = dict(zip(blocks_of(image.placeholder()), blocks_of(firmware), strict=True))

    def swap(found: re.Match[str]) -> str:
        block = unplaced.pop(_bytes_of(found[2]), None)
        if block is None:
            return found[0]
        return f".bram_init {found[1]}\n{' '.join(f'{byte:03x}' for byte in block)}\n\n"

    (folder / "new.config").write_text(_BLOCK.sub(swap, config.read_text()))
    if unplaced:
        raise FlowError(f"the firmware's RAM was not found whole in {config}")
    ecp5.run_tool(space, "Packing", "ecppack", folder, "--compress", "new.config", "new.bit")
    return folder / "new.bit"


def unpack(space: Workspace, bitstream: Path, folder: Path) -> Path:
    """The chip's configuration, read back from a bitstream."""
    (folder / "packed.bit").write_bytes(bitstream.read_bytes())
    ecp5.run_tool(space, "Unpacking", "ecpunpack", folder, "packed.bit", "unpacked.config")
    return folder / "unpacked.config"


def route_design(space: Workspace, design: Design) -> tuple[Path, Routed]:
    noise = {image.FILE_NAME: image.placeholder().text().encode()}
    circuit = Circuit(design.sources(space), design.board, design.parameters, data=noise)
    netlist = ecp5.synthesise(space, circuit)
    return netlist, ecp5.route(space, netlist, design.chip, pins=design.pins(space))


def build_bitstream(space: Workspace, design: Design, elf: Path | None = None) -> Bitstream:
    """With the signer, or another program. A build that fails leaves no bitstream behind."""
    path = space.folder("fpga") / f"{design.name}{'-custom' if elf else ''}.bit"
    path.unlink(missing_ok=True)
    firmware = image.read_program(elf or design.firmware(space))
    netlist, routed = route_design(space, design)
    judge(design, routed)
    folder = space.folder("fpga", path.stem)
    with locked(folder):
        pack(space, routed.config, firmware, folder).replace(path)
    return Bitstream(path, netlist, routed, firmware)
