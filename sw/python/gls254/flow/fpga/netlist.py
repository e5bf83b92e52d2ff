"""The simulated board once more, made of the ECP5's cells as Yosys wired them. Its block RAMs are
filled from the finished bitstream, so a run also shows that the firmware is in that."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..tools import conda_prefix
from ..workspace import FlowError, Workspace
from ..yosys import run_script
from .bitstream import Block, block_rams, build_bitstream, unpack
from .designs import Design
from .simulated import SimulatedBoard, switched_on, verilate

Cell = dict[str, Any]

# For each cell of fpga/sim/ecp5_cells.sv: its name there, its pins, and what it takes for granted.
MODELS = {
    "DP16KD": (
        "ecp5_block_ram",
        r"(CLK|CE|WE|RST|AD|DI|DO)[AB]",
        {"REGMODE_A": "NOREG", "REGMODE_B": "NOREG", "CLKAMUX": "CLKA", "CLKBMUX": "CLKB"},
    ),
    "MULT18X18D": ("ecp5_multiplier", r"SIGNED[AB]|A|B|P", {}),
}

# Yosys's model is a tree of selections, which takes several times as long to compile and to run.
LUT_AS_TABLE = b"""
module LUT4 #(parameter [15:0] INIT = 0) (input A, B, C, D, output Z);
  assign Z = INIT >> {D, C, B, A};
endmodule
"""


def _initial_bytes(cell: Cell) -> Block:
    """Each parameter has 16 pairs of bytes, a pair in every 20 bits."""
    rows = (cell["parameters"][f"INITVAL_{row:02X}"].replace("x", "0") for row in range(64))
    shifts = [20 * pair + 9 * half for pair in range(16) for half in range(2)]
    return tuple(int(row, 2) >> shift & 0x1FF for row in rows for shift in shifts)


def _use_model(cell: Cell) -> None:
    model, pins, assumed = MODELS[cell["type"]]
    settings = cell["parameters"]
    unusual = any(settings.get(name, value) != value for name, value in assumed.items())
    if unusual or settings.get("DATA_WIDTH_A") != settings.get("DATA_WIDTH_B"):
        raise FlowError(f"the netlist uses a {cell['type']} in a mode that has no model")
    vectors: dict[str, dict[int, Any]] = {}
    for pin, (net,) in cell["connections"].items():
        name = pin.rstrip("0123456789")
        if re.fullmatch(pins, name):
            vectors.setdefault(name, {})[int(pin[len(name) :] or 0)] = net
    cell["connections"] = {name: [nets[i] for i in sorted(nets)] for name, nets in vectors.items()}
    cell["parameters"] = {k: v for k, v in settings.items() if k.startswith("DATA_WIDTH")}
    cell["type"], cell["port_directions"] = model, {}


def _as_verilog(space: Workspace, name: str, top: dict[str, Any]) -> Path:
    """With Yosys's models of the other cells as plain logic, which is faster than instances."""
    models = conda_prefix(space, "eda") / "share/yosys/ecp5"
    files = {file: (models / file).read_bytes() for file in ("common_sim.vh", "ccu2c_sim.vh")}
    files["table.v"] = LUT_AS_TABLE
    files["cells.json"] = json.dumps({"modules": {name: top}}).encode()
    script = [
        "read_json cells.json",
        "read_verilog -DNO_INCLUDES common_sim.vh ccu2c_sim.vh",
        "read_verilog -overwrite table.v",
        f"hierarchy -top {name}; proc; opt_clean -purge; wreduce; opt_clean -purge",
        "flatten -wb -noscopeinfo; splitnets; opt_expr; opt_dff; opt_clean -purge",
        "rename -hide w:* x:* %d; rename -enumerate; write_verilog -noattr netlist.v",
    ]
    return run_script(space, "Reading the netlist", script, files) / "netlist.v"


@contextmanager
def netlist_board(space: Workspace, design: Design) -> Iterator[SimulatedBoard]:
    bitstream = build_bitstream(space, design)
    top = json.loads(bitstream.netlist.read_bytes())["modules"][design.board]

    # A cell is known by its contents at routing. Cells that were equal then are equal still.
    numbers = {data: n for n, data in block_rams(bitstream.routed.config).items()}
    for cell in top["cells"].values():
        number = numbers[_initial_bytes(cell)] if cell["type"] == "DP16KD" else None
        if cell["type"] in MODELS:
            _use_model(cell)
        if number is not None:
            cell["parameters"]["CONTENTS"] = f"block{number}.hex"

    options = ["-Wno-fatal", "-Wno-lint", "-Wno-style", "--top-module", design.board]
    options += ["--output-split-cfuncs", "1000"]
    sources = [_as_verilog(space, design.board, top), space.sources / "fpga/sim/ecp5_cells.sv"]
    folder = space.folder("sim-netlist", design.name)
    simulator = verilate(space, folder, [*options, *sources], "-O1")
    contents = block_rams(unpack(space, bitstream.path, simulator.parent))
    files = {f"block{n}.hex": "".join(f"{b:03x}\n" for b in data) for n, data in contents.items()}
    with switched_on(simulator, files) as board:
        yield board
