"""The wide unit's figures, from `make`."""

from pathlib import Path

from gls254.flow.report import table
from gls254.flow.reports.paper import BOARDS, RAW_OPS

from . import load


def figures(root: Path) -> dict[str, str]:
    results, paper = load(root, "compare"), BOARDS["skylake"].cycles
    ours = [results.value("wide", op, "cycles") for op in ("sign", "verify", "ecdh")]
    theirs = [paper["sign"], paper["verify"], min(paper[op] for op in RAW_OPS)]
    rows = [
        ["cycles", "sign", "verify", "ECDH"],
        ["the paper, measured on a Skylake", *(f"{cycles:,}" for cycles in theirs)],
        ["CV32E40X with the unit, simulated RTL", *(f"{cycles:,}" for cycles in ours)],
        ["ratio", *(f"{a / b:.2f}" for a, b in zip(theirs, ours, strict=True))],
    ]
    return {"wide": table(rows)}
