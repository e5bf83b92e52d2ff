"""What a design of the Zbc unit costs: LUTs and clock rate on a Lattice ECP5, and gates.

`top` is zbc_unit, zbc_xif or zbc_pcpi. Each result is kept on disk until its sources change.
"""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import Any

from .fpga.ecp5 import Circuit, route, synthesise
from .unit.config import Config, Design
from .workspace import Workspace
from .yosys import Module, once, run_on, run_script

DEFAULT = Config()

# Our model of a standard-cell library: areas, in two-input NAND gates, and functions.
CELLS = {
    "ZERO": (0, "CONST0"),
    "ONE": (0, "CONST1"),
    "BUF": (1, "A"),
    "INV": (2 / 3, "!A"),
    "NAND2": (1, "!(A*B)"),
    "NOR2": (1, "!(A+B)"),
    "AND2": (4 / 3, "A*B"),
    "OR2": (4 / 3, "A+B"),
    "NAND3": (4 / 3, "!(A*B*C)"),
    "NOR3": (4 / 3, "!(A+B+C)"),
    "AOI21": (4 / 3, "!(A*B+C)"),
    "OAI21": (4 / 3, "!((A+B)*C)"),
    "XOR2": (2, "A*!B+!A*B"),
    "XNOR2": (2, "A*B+!A*!B"),
    "MUX2": (7 / 3, "A*!S+B*S"),
}
FLIP_FLOPS = {"$_DFF_P_": 17 / 3, "$_DFF_PN0_": 20 / 3, "$_DFF_PN1_": 20 / 3}


def _in_luts(space: Workspace, circuit: Circuit) -> Path:
    """A design that would take multiplier or RAM blocks is built again without them."""
    netlist = synthesise(space, circuit)
    if _cells(netlist, circuit.top).keys() <= {"LUT4", "CCU2C", "TRELLIS_FF", "$scopeinfo"}:
        return netlist
    options = ["--ignore-assertions", *(f"-G{k}={v}" for k, v in circuit.parameters.items())]
    module = Module(circuit.top, circuit.sources, options)
    script = ["synth_ecp5 -nowidelut -nodsp -nobram -nolutram -json netlist.json"]
    return run_on(space, f"Synthesising {circuit.top} in LUTs", module, script) / "netlist.json"


def _netlist(space: Workspace, top: str, design: Design) -> Path:
    return _in_luts(space, Circuit(design.sources(space), top, design.parameters()))


def _module(netlist: Path, top: str) -> Any:
    return json.loads(netlist.read_bytes())["modules"][top]


def _cells(netlist: Path, top: str) -> Counter[str]:
    return Counter(cell["type"] for cell in _module(netlist, top)["cells"].values())


def _luts(netlist: Path, top: str) -> int:
    """A carry cell occupies two LUTs."""
    cells = _cells(netlist, top)
    return cells["LUT4"] + 2 * cells["CCU2C"]


def count_luts(space: Workspace, top: str, design: Design = DEFAULT) -> int:
    return _luts(_netlist(space, top, design), top)


def product_luts(space: Workspace, config: Config) -> int:
    """The combinational product alone, of two digits."""
    parameters = {"Width": config.digit_width, "KaratsubaLevels": config.karatsuba_levels}
    circuit = Circuit([space.sources / "rtl/clmul_product.sv"], "clmul_product", parameters)
    return _luts(synthesise(space, circuit), circuit.top)


def clock_mhz(space: Workspace, top: str, design: Design = DEFAULT) -> float:
    """Placed and routed alone, with a register on each port, so that paths to the ports count."""
    ports, body, connections = ["input logic clk_i"], [], [".clk_i"]
    for name, port in _module(_netlist(space, top, design), top)["ports"].items():
        if name != "clk_i":
            kind, inner = f"logic [{len(port['bits']) - 1}:0]", f"{name}_inner"
            to, source = (inner, name) if port["direction"] == "input" else (name, inner)
            ports.append(f"{port['direction']} {kind} {name}")
            body.append(f"{kind} {inner}; always_ff @(posedge clk_i) {to} <= {source};")
            cast = "zbc_pkg::op_e'" if name == "op_i" else ""
            connections.append(f".{name}({cast}{f'({inner})' if cast else inner})")
    parameters = ", ".join(f".{name}({value})" for name, value in design.parameters().items())
    body.append(f"{top} #({parameters}) u_dut ({', '.join(connections)});")
    text = "\n".join([f"module registered ({', '.join(ports)});", *body, "endmodule"])
    wrapper = once(space, {"registered.sv": text.encode()}, lambda _: None) / "registered.sv"
    netlist = _in_luts(space, Circuit([*design.sources(space), wrapper], "registered"))
    return route(space, netlist, "25F", options=["--out-of-context"]).mhz


def gate_equivalents(space: Workspace, top: str, design: Design = DEFAULT) -> float:
    """The area in CELLS and FLIP_FLOPS, mapped for area. An enable costs a multiplexer a bit."""
    library = "".join(
        f"GATE {name} {area:.3f} Y={function}; PIN * UNKNOWN 1 999 1 0 1 0\n"
        for name, (area, function) in CELLS.items()
    )
    script = [
        "synth -flatten -noabc",
        "dfflegalize " + " ".join(f"-cell {name} 01" for name in FLIP_FLOPS),
        "abc -genlib cells.genlib -script +strash;map,-a",
        "opt_clean; write_json netlist.json",
    ]
    module = Module(top, design.sources(space), [*design.options(), "--ignore-assertions"])
    folder = run_on(
        space, f"Mapping {top} to gates", module, script, {"cells.genlib": library.encode()}
    )
    areas = FLIP_FLOPS | {name: area for name, (area, _) in CELLS.items()} | {"$scopeinfo": 0}
    return sum(areas[name] * n for name, n in _cells(folder / "netlist.json", top).items())


def simulation_netlist(space: Workspace, top: str, design: Design = DEFAULT) -> Path:
    """The ECP5 netlist as plain Verilog, with Yosys's model in place of each cell."""
    script = [
        f"read_json netlist.json; delete =* ={top} %d",
        f"read_verilog -defer -nowb -overwrite +/ecp5/cells_sim.v; hierarchy -top {top}",
        "proc; flatten; opt_expr -keepdc; opt_clean -purge",
        "rename -hide; write_verilog -noattr netlist.v",
    ]
    files = {"netlist.json": _netlist(space, top, design).read_bytes()}
    return run_script(space, f"Writing the netlist of {top}", script, files) / "netlist.v"
