"""What the board's RAM holds when it starts."""

from __future__ import annotations

import random
import struct
from dataclasses import dataclass
from pathlib import Path

from ..workspace import FlowError

FILE_NAME = "ram.hex"  # as a board's top reads it
RAM_BASE, RAM_SIZE = 0x8000_0000, 128 * 1024
BOOT_OFFSET = RAM_SIZE - 16

_RV32_PROGRAM = struct.Struct("<6s12xH4xII10xHH")
_SEGMENT = struct.Struct("<II4xIII")
_LOAD, _RISCV = 1, 243


@dataclass(frozen=True)
class Image:
    ram: bytes
    used: int = RAM_SIZE  # up to the end of the program, with its stack and variables

    def text(self) -> str:
        """For $readmemh."""
        return "".join(f"{word:08x}\n" for (word,) in struct.iter_unpack("<I", self.ram))


def placeholder() -> Image:
    """Noise, which is synthesised in place of a program and can be found again in the result."""
    return Image(random.Random(254).randbytes(RAM_SIZE))


def _jump(distance: int) -> bytes:
    fields = ((20, 1, 31), (1, 10, 21), (11, 1, 20), (12, 8, 12))
    word = sum((distance >> low & (1 << size) - 1) << to for low, size, to in fields)
    return (word | 0x6F).to_bytes(4, "little")


def read_program(elf: Path) -> Image:
    """Its segments, and a jump to its entry point where the core starts."""
    data, ram, used = elf.read_bytes(), bytearray(RAM_SIZE), 0
    try:
        magic, machine, entry, table, step, count = _RV32_PROGRAM.unpack_from(data)
        if (magic, machine) != (b"\x7fELF\1\1", _RISCV):
            raise FlowError(f"{elf} is not an ELF file for RV32")
        segments = [_SEGMENT.unpack_from(data, table + i * step) for i in range(count)]
    except struct.error:
        raise FlowError(f"{elf} is not a whole ELF file") from None

    for kind, offset, address, stored, size in segments:
        if kind != _LOAD or size == 0:
            continue
        start = address - RAM_BASE
        if start < 0 or start + size > BOOT_OFFSET:
            raise FlowError(f"{elf} does not fit the {BOOT_OFFSET} bytes at {RAM_BASE:#x}")
        if stored > size or offset + stored > len(data):
            raise FlowError(f"{elf} is not a whole ELF file")
        ram[start : start + stored] = data[offset : offset + stored]
        used = max(used, start + size)
    if not 0 <= entry - RAM_BASE < used:
        raise FlowError(f"{elf} has its entry point outside the program")
    ram[BOOT_OFFSET : BOOT_OFFSET + 4] = _jump(entry - RAM_BASE - BOOT_OFFSET)
    return Image(bytes(ram), used)
