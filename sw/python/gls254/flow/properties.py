"""Proves the immediate assertions of a module, for any number of cycles, with ABC.

The module's inputs are free, within what it assumes. Every register steps once a cycle, whatever
its clock, and starts with any value unless it is declared with one. Each assertion and cover needs
a label, and there must be a cover: a proof under assumptions that nothing meets would be empty.
"""

from __future__ import annotations

import json
import re
from dataclasses import dataclass

from .tools import conda_env
from .workspace import FlowError, Workspace
from .yosys import Module, run_on

COVER_CYCLES = 300

# A cover is reached exactly where the assertion of its opposite fails.
COVER_AS_ASSERTION = r"""
module \$cover (input A, EN);
  \$assert _TECHMAP_REPLACE_ (.A(!A), .EN(EN));
endmodule
"""


def _model(name: str) -> list[str]:
    return [
        "setattr -set keep 1 t:$assert; opt_clean -purge; techmap; aigmap; opt_clean",
        f"write_aiger -zinit -L -ywmap {name}.json {name}.aig",
    ]


SCRIPT = [
    "delete -output; memory; async2sync; chformal -lower; dffunmap",
    "setundef -undriven -anyseq; formalff -clk2ff; design -save whole",
    "chformal -cover -remove",
    *_model("assertions"),
    "design -load whole; chformal -assert -remove; techmap -map covers.v",
    *_model("covers"),
]


@dataclass(frozen=True)
class Proved:
    assertions: list[str]
    covers: dict[str, int]  # the first cycle in which each can be reached


def prove_properties(
    space: Workspace, module: Module, *, by_states: bool = False, seconds: int = 600
) -> Proved:
    """Raises unless every assertion always holds and every cover can be reached.

    The method is PDR, or `by_states` a BDD of all reachable states, which suits long counters.
    """
    files = {"covers.v": COVER_AS_ASSERTION.encode()}
    folder = run_on(space, f"Reading {module.top}", module, SCRIPT, files)

    def search(kind: str, engine: str) -> tuple[list[str], dict[str, int], str]:
        """The labels, the cycle of each that can be violated, and ABC's log."""
        paths = json.loads((folder / f"{kind}.json").read_text())["asserts"]
        labels = [".".join(path).replace("\\", "") for path in paths]
        if not labels:
            raise FlowError(f"{module.top} has no {kind}")
        script = f"read_aiger {kind}.aig; fold; strash; {engine} -T {seconds}"
        log = space.run(
            f"Checking the {kind} of {module.top}",
            ["yosys-abc", "-c", script],
            env=conda_env(space, "eda"),
            cwd=folder,
        )
        found = re.findall(r"Output +(\d+) .*was (?:trivially )?asserted in frame +(\d+)", log)
        return labels, {labels[int(index)]: int(cycle) for index, cycle in found}, log

    method = "reach -B 1000000 -F 1000000" if by_states else "pdr -q"
    assertions, failed, log = search("assertions", f"scorr; dc2; addflop; {method}")
    if "All outputs solved" in log and not failed:  # PDR has no verdict on what folds to constants
        _, failed, log = search("assertions", "dprove")
    for label, cycle in failed.items():
        raise FlowError(f"{module.top}: the assertion {label} fails in cycle {cycle}")
    if not re.search("Property proved|proved unreachable after|Networks are equivalent", log):
        raise FlowError(f"{module.top}: no proof within {seconds} seconds:\n{log}")

    # -x keeps each trace. Without it, this ABC can crash when covers are reached together.
    covers, reached, _ = search("covers", f"bmc3 -a -x -F {COVER_CYCLES}")
    if missed := [label for label in covers if label not in reached]:
        raise FlowError(f"{module.top}: {COVER_CYCLES} cycles do not reach {', '.join(missed)}")
    return Proved(assertions, reached)
