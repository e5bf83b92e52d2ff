"""How much of the library a device's usual calls bring into a program (bench/footprint.c)."""

from __future__ import annotations

import re

from .build import Build

KEPT = r"\.(?:text|s?rodata|s?data)"

# The size of a section of code or constants that came from our archive, in a link map.
BY_LLD = rf"(?m)^ *\w+ +\w+ +(\w+) +\d+ +\S*libgls254\.a\(.*\):\({KEPT}"
BY_GNU_LD = rf"(?m)^ {KEPT}\S*\s+0x\w+ +(0x\w+) \S*libgls254\.a\("


def flash_bytes(build: Build) -> int:
    path = build.program("footprint").with_suffix(".map")
    *_, linked = path.read_text(errors="replace").split("emory map\n")  # GNU's heading
    sizes = re.findall(BY_LLD, linked) or re.findall(BY_GNU_LD, linked)
    return sum(int(size, 16) for size in sizes)
