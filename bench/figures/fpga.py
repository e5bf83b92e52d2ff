"""The figures of `make fpga`."""

from pathlib import Path

from gls254.flow.fpga.report import everything
from gls254.flow.report import describe_run

from . import load


def figures(root: Path) -> dict[str, str]:
    results = load(root, "fpga")
    return {"fpga": f"{describe_run(results)}\n\n{everything(results)}"}
