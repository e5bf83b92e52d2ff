"""Checks a user's own multiplier against the contract of docs/unit.md."""

from __future__ import annotations

import codecs
import hashlib
import re
from dataclasses import replace
from pathlib import Path

from ..tools import conda_env
from ..workspace import FlowError, Workspace, locked
from ..yosys import Module
from .circuit import Circuit, read_circuit
from .config import Config, Custom, Design
from .proof import prove_unit
from .vectors import check_vectors

MODULE = "zbc_custom"
MOST_BYTES = 4 << 20


def lint(space: Workspace, top: str, design: Design) -> None:
    """Verilator with every warning on. Any finding is an error."""
    command = ["verilator", "--lint-only", "-Wall", "--quiet", "--top-module", top]
    command += [*design.options(), *map(str, design.sources(space))]
    space.run(f"Linting {top}", command, env=conda_env(space, "eda"))


def _snapshot(space: Workspace, file: Path) -> Path:
    """A copy, so that what is measured is what was checked. Its lines keep their numbers."""
    try:
        with file.open("rb") as stream:
            text = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise FlowError(f"it cannot be read: {error.strerror}") from None
    if len(text) > MOST_BYTES:
        raise FlowError(f"it is larger than {MOST_BYTES >> 20} MB")
    if b"\0" in text:
        raise FlowError("it is not text in UTF-8")
    if MODULE.encode() not in text:
        raise FlowError(f"it must define the module {MODULE}, as rtl/custom/example.sv does")

    # The file's name, its time scale and its directives must not matter to the other files.
    text = re.sub(rb"`timescale[\w\t ]+/[\w\t ]+", b"", text.removeprefix(codecs.BOM_UTF8))
    text = b"/* verilator lint_off DECLFILENAME */ " + text + b"\n`resetall\n"
    folder = space.folder("custom", hashlib.sha256(text).hexdigest()[:16])
    copy = folder / f"{MODULE}.sv"
    with locked(folder):
        if not copy.exists() or copy.read_bytes() != text:
            copy.write_bytes(text)
    return copy


def _check_ports(circuit: Circuit, xlen: int) -> None:
    inputs = {"clk_i": 1, "rst_ni": 1, "in_valid_i": 1, "out_ready_i": 1}
    inputs |= {"op_i": 2, "a_i": xlen, "b_i": xlen}
    outputs = {"in_ready_o": 1, "out_valid_o": 1, "result_o": xlen}
    for kind, wanted, got in (
        ("input", inputs, circuit.inputs),
        ("output", outputs, circuit.outputs),
    ):
        for name, width in wanted.items():
            if len(got.get(name, [])) != width:
                raise FlowError(f"with XLEN = {xlen} it needs the {width}-bit {kind} {name}")


def check_custom(space: Workspace, file: Path, xlen: int, only_zbkc: bool = False) -> Custom:
    """Lint, the proof and the vectors. Returns the design with its timing, or raises."""
    Config(xlen)
    copy = None
    try:
        copy = _snapshot(space, file)
        design = Custom(copy, xlen, only_zbkc)
        lint(space, "zbc_unit", design)
        options = [f"-GXLEN={xlen}", "--ignore-assertions"]
        circuit = read_circuit(space, Module(MODULE, design.sources(space), options))
        _check_ports(circuit, xlen)
        proof = prove_unit(circuit, only_zbkc)
        check_vectors(circuit, only_zbkc)
    except FlowError as error:
        cause = str(error).replace(str(copy), str(file)) if copy else error
        raise FlowError(f"{file}: {cause}") from None
    return replace(design, timing=(min(proof.latencies), proof.interval), proved=proof.complete)


def verdict(design: Custom) -> str:
    """What the check showed, for the user."""
    results = "proved right for all operands"
    if not design.proved:
        results = "right on the vectors, but NOT proved, as the design is not bilinear enough"
    return (
        f"The unit's latency is {design.latency} and its interval {design.interval}, in cycles, "
        f"whatever the operands. Its results are {results}."
    )
