"""What the Zbc unit costs on a Lattice ECP5, by Yosys."""

from __future__ import annotations

import json

from .rtl import unit_sources
from .tools import conda_env
from .workspace import Workspace


def count_luts(space: Workspace, top: str) -> int:
    """A carry cell counts as the two LUTs that it occupies."""
    folder = space.folder("synthesis", top)
    sources = unit_sources(space)
    for path in sources:  # copied, so that no path has to be quoted for Yosys
        (folder / path.name).write_bytes(path.read_bytes())
    script = [
        f"read_slang --top {top} -G XLEN=32 {' '.join(path.name for path in sources)}",
        "synth_ecp5 -nowidelut",
        "tee -o area.json stat -json",
    ]
    space.run(
        f"Synthesising {top}",
        ["yosys", "-p", "; ".join(script)],
        env=conda_env(space, "eda"),
        cwd=folder,
    )
    cells = json.loads((folder / "area.json").read_text())["design"]["num_cells_by_type"]
    return int(cells["LUT4"] + 2 * cells.get("CCU2C", 0))
