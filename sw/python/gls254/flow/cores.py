"""The three third-party cores, and their sources with our edits."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .tools import package_folder
from .workspace import FlowError, Workspace, locked, write_if_changed


def cv32e40x_files(package: Path) -> list[Path]:
    rtl = package / "system_verilog/rtl"
    return [*rtl.glob("include/*.sv"), *sorted(rtl.glob("*.sv"))]


def cva6_files(package: Path) -> list[Path]:
    """Its own list, without the memories, which are ours, and what is switched off."""
    root = package / "system_verilog"
    manifest = (root / "core/Flist.cv64a6_imafdc_sv39").read_text()
    names = re.findall(r"^\$\{CVA6_REPO_DIR\}/(\S+)", manifest, re.MULTILINE)
    unwanted = r"sram|tracer|cvxif_example|/ariane\.sv|axi_intf|/fpu/(?!src/fpnew_pkg)"
    return [root / name for name in names if not re.search(unwanted, name)]


def picorv32_files(package: Path) -> list[Path]:
    return [package / "verilog/picorv32.v"]


@dataclass(frozen=True)
class Core:
    name: str  # of its folders in rtl/ and sim/harness/, and of its platform in results
    title: str
    xlen: int
    files: Callable[[Path], list[Path]]  # from its package's folder
    adapter: str = "zbc_xif"
    memory: str = "RAM"
    defines: tuple[str, ...] = ()
    more_rtl: tuple[str, ...] = ()  # folders in rtl/ that only this core can use

    @property
    def package(self) -> str:
        return f"pythondata_cpu_{self.name}"


CORES = {
    core.name: core
    for core in (
        Core("cv32e40x", "CV32E40X", 32, cv32e40x_files, more_rtl=("wide",)),
        Core(
            "cva6",
            "CVA6",
            64,
            cva6_files,
            memory="its caches before RAM",
            defines=("CORE_CVA6", "WT_DCACHE"),
        ),
        Core("picorv32", "PicoRV32", 32, picorv32_files, "zbc_pcpi", defines=("CORE_PICORV32",)),
    )
}
MAIN_CORE = "cv32e40x"


def core_sources(space: Workspace, name: str = MAIN_CORE) -> list[Path]:
    """A copy of the pinned core with the edits in rtl/NAME/*.toml, its packages first."""
    core = CORES[name]
    texts = {
        path.name: path.read_text("utf-8") for path in core.files(package_folder(core.package))
    }
    for path in sorted((space.sources / "rtl" / name).glob("*.toml")):
        for edit in tomllib.loads(path.read_text())["edit"]:
            if texts[edit["file"]].count(edit["old"]) != 1:
                raise FlowError(f"{path.name} does not fit this version of {edit['file']}")
            texts[edit["file"]] = texts[edit["file"]].replace(edit["old"], edit["new"])

    folder = space.folder("core", name, "third_party")
    with locked(folder):
        for file, text in texts.items():
            write_if_changed(folder / file, text)
    return [folder / file for file in texts]
