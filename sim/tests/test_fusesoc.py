"""rtl/zbc.core, as FuseSoC's users run it and depend on it."""

import pytest

from gls254.flow.tools import conda_env
from gls254.flow.workspace import FlowError

DEPENDENT = """CAPI=2:
name: ::chip:1
filesets:
  rtl: {depend: ["gls254:ip:zbc"]}
targets:
  lint:
    filesets: [rtl]
    toplevel: zbc_pcpi
    flow: lint
    flow_options: {tool: verilator}
"""


@pytest.fixture
def fusesoc(space, tmp_path):
    def run(*arguments):
        homes = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        env = conda_env(space, "eda") | dict.fromkeys(homes, str(tmp_path))
        roots = [f"--cores-root={path}" for path in (space.sources / "rtl", tmp_path)]
        return space.run("FuseSoC", ["fusesoc", *roots, "run", *arguments], env=env, cwd=tmp_path)

    return run


@pytest.mark.parametrize("target", ["lint", "lint_xif", "lint_pcpi"])
def test_lint_with_parameters(fusesoc, target):
    options = ["--XLEN=64", "--OnlyZbkc=1", "--DigitWidth=8", "--KaratsubaLevels=1", "--Stages=1"]
    fusesoc(f"--target={target}", "gls254:ip:zbc", *options)


def test_parameters_reach_the_rtl(fusesoc):
    with pytest.raises(FlowError, match="Stages must be 1, 2 or 3"):
        fusesoc("--target=lint_xif", "gls254:ip:zbc", "--Stages=4")


def test_another_core_can_depend_on_it(fusesoc, tmp_path):
    (tmp_path / "chip.core").write_text(DEPENDENT)
    fusesoc("--target=lint", "chip")
    assert list(tmp_path.glob("build/chip_1/lint/src/gls254_ip_zbc_*/zbc_pcpi.sv"))
