"""A design as Yosys's gates, run one cycle at a time on values of any kind."""

from __future__ import annotations

import itertools
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Protocol, TypeVar

from ..workspace import FlowError, Workspace
from ..yosys import Module, run_on, run_script

Value = TypeVar("Value")

# No step here restructures logic, so a sum over GF(2) stays a tree of XOR gates.
TO_GATES = [
    "proc; flatten; memory; pmuxtree; async2sync; techmap; dffunmap",
    "opt_expr -keepdc; opt_merge -keepdc; opt_clean -purge; write_json gates.json",
]
ZERO, ONE, XOR = 0, 1, -1  # Yosys numbers nets from 2
UNDEFINED = "<undefined>"  # an input of its own, for each x and each net that nothing drives
# Each gate as (select, if 0, if 1), or as an XOR.
GATES: dict[str, tuple[str | int, ...]] = {
    "$_XOR_": (XOR, "A", "B"),
    "$_NOT_": (XOR, "A", ONE),
    "$_AND_": ("A", ZERO, "B"),
    "$_OR_": ("A", "B", ONE),
    "$_MUX_": ("S", "A", "B"),
}


class Algebra(Protocol[Value]):
    zero: Value
    one: Value

    def unknown(self) -> Value: ...
    def xor(self, x: Value, y: Value, /) -> Value: ...
    def choose(self, select: Value, if_0: Value, if_1: Value, /) -> Value: ...


@dataclass(frozen=True)
class Circuit:
    inputs: dict[str, list[int]]  # nets, lowest bit first
    outputs: dict[str, list[int]]
    registers: list[tuple[int, int]]  # input and output
    gates: list[tuple[int, ...]]  # output, then as in GATES; each after those that feed it

    def step(
        self,
        algebra: Algebra[Value],
        state: Sequence[Value],
        inputs: Mapping[str, Sequence[Value]],
    ) -> tuple[dict[str, list[Value]], list[Value]]:
        """This cycle's outputs, and the next cycle's state. An input not given is unknown."""
        net = {ZERO: algebra.zero, ONE: algebra.one}
        net.update(zip((q for _, q in self.registers), state, strict=True))
        for name, bits in self.inputs.items():
            net.update(
                zip(bits, inputs.get(name) or [algebra.unknown() for _ in bits], strict=True)
            )
        xor, choose = algebra.xor, algebra.choose
        for out, select, x, y in self.gates:
            net[out] = xor(net[x], net[y]) if select == XOR else choose(net[select], net[x], net[y])
        outputs = {name: [net[bit] for bit in bits] for name, bits in self.outputs.items()}
        return outputs, [net[d] for d, _ in self.registers]

    def reset(self, algebra: Algebra[Value]) -> list[Value]:
        """The state after one cycle of reset, from any state and with any other inputs."""
        state = [algebra.unknown() for _ in self.registers]
        return self.step(algebra, state, {"rst_ni": [algebra.zero]})[1]


def _parse(module: dict[str, Any]) -> Circuit:
    spare = itertools.count(-2, -1)

    def net(bit: int | str) -> int:
        return bit if isinstance(bit, int) else {"0": ZERO, "1": ONE}.get(bit, next(spare))

    ports: dict[str, dict[str, list[int]]] = {"input": {}, "output": {}, "inout": {}}
    for name, port in module["ports"].items():
        ports[port["direction"]][name] = [net(bit) for bit in port["bits"]]

    registers, gates, driven = [], {}, {ZERO, ONE, XOR}
    driven.update(*ports["input"].values())
    for cell in module["cells"].values():
        pins = {name: net(bits[0]) for name, bits in cell["connections"].items() if bits}
        if cell["type"] in GATES:
            out = pins["Y"]
            gates[out] = [pins[p] if isinstance(p, str) else p for p in GATES[cell["type"]]]
        elif cell["type"] == "$_DFF_P_" and [pins["C"]] == ports["input"].get("clk_i"):
            out = pins["Q"]
            registers.append((pins["D"], out))
        else:
            raise FlowError(
                f"it has a cell {cell['type']} that is neither a gate nor a register on the rising "
                "edge of clk_i"
            )
        if out in driven:
            raise FlowError("it has a signal with two drivers")
        driven.add(out)

    try:
        order = [out for out in TopologicalSorter(gates).static_order() if out in gates]
    except CycleError:
        raise FlowError("it has a combinational loop") from None
    used = {d for d, _ in registers}.union(*gates.values(), *ports["output"].values())
    in_order = [(out, *gates[out]) for out in order]
    inputs = ports["input"] | {UNDEFINED: sorted(used - driven)}
    return Circuit(inputs, ports["output"], registers, in_order)


def _read(folder: Path, top: str) -> Circuit:
    return _parse(json.loads((folder / "gates.json").read_bytes())["modules"][top])


def read_circuit(space: Workspace, module: Module) -> Circuit:
    """The module as it is written."""
    return _read(run_on(space, f"Reading {module.top}", module, TO_GATES), module.top)


def read_netlist(space: Workspace, top: str, netlist: Path) -> Circuit:
    """A synthesised design, as plain Verilog."""
    script, files = ["read_verilog netlist.v", *TO_GATES], {"netlist.v": netlist.read_bytes()}
    return _read(run_script(space, f"Reading the netlist of {top}", script, files), top)
