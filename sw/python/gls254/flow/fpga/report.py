"""The table of `make fpga`."""

from __future__ import annotations

import re

from ..report import table
from ..results import Results


def everything(results: Results) -> str:
    chips = {chip: name for name, chip in re.findall(r"(\w+) on the (\w+)", results.run["chips"])}

    def line(
        title: str, op: str, unit: str, form: str, scale: float = 1, power: int = 1
    ) -> list[str]:
        values = (results.value(backend, op, unit) for backend in chips.values())
        return [title, *(format((value * scale) ** power, form) for value in values)]

    lines = [
        ["signs with", *chips.values()],
        line("LUT4, routed", "soc", "luts", ",.0f"),
        line("highest clock in MHz, routed", "soc", "mhz", ".1f"),
        line("block RAMs", "block_ram", "bytes", ".0f", 1 / 2048),
        line("KB of RAM for firmware and stack", "firmware", "bytes", ".1f", 1 / 1024),
        line("cycles for a seeded signature, simulated", "sign_digest", "cycles", ",.0f"),
        line("ms for one signature, simulated", "sign_digest", "ns", ".1f", 1e-6),
        line("signatures a second, simulated", "sign_digests", "ns", ",.0f", 1e-9, -1),
    ]
    return table([[results.rows[0].platform, *chips], *lines])
