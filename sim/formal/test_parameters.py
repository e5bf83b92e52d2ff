"""Each legal configuration is clean, and each other one stops both tools with the same words."""

import itertools
import re

import pytest

from gls254.flow.tools import conda_env
from gls254.flow.unit.config import Config, legal_configs
from gls254.flow.unit.custom import lint
from gls254.flow.workspace import FlowError
from gls254.flow.yosys import Module, run_on
from sim.formal.configurations import on_configurations

ADAPTERS = ("zbc_xif", "zbc_pcpi")
FIELDS = {
    "XLEN": "xlen",
    "DigitWidth": "digit_width",
    "KaratsubaLevels": "karatsuba_levels",
    "Stages": "stages",
}
ILLEGAL = [
    {"XLEN": 48},
    {"DigitWidth": 0},
    {"DigitWidth": 12},
    {"DigitWidth": 64},
    {"KaratsubaLevels": 4},
    {"DigitWidth": 4, "KaratsubaLevels": 1},
    {"Stages": 0},
    {"Stages": 4},
    {"DigitWidth": 16, "Stages": 3},
    {"KaratsubaLevels": 0, "Stages": 3},
]


@on_configurations()
def test_lint_is_clean(space, config):
    for adapter in ADAPTERS:
        lint(space, adapter, config)


def test_lint_has_no_waiver_and_can_fail(space, altered):
    assert not any("lint_off" in path.read_text() for path in Config().sources(space))
    with pytest.raises(FlowError, match="UNUSEDSIGNAL"):
        lint(altered(("rtl/zbc_pcpi.sv", "(pcpi_rs2_i)", "(pcpi_rs1_i)")), "zbc_pcpi", Config())


@pytest.mark.parametrize(("parameters", "top"), list(zip(ILLEGAL, itertools.cycle(ADAPTERS))))
def test_an_illegal_combination_stops_elaboration(space, parameters, top):
    with pytest.raises(FlowError) as refusal:
        Config(**{FIELDS[name]: value for name, value in parameters.items()})
    message = re.escape(f"zbc_unit: {refusal.value}")
    sources, options = Config().sources(space), [f"-G{k}={v}" for k, v in parameters.items()]
    command = ["verilator", "--lint-only", "--top-module", top, *options, *sources]
    with pytest.raises(FlowError, match=message):
        space.run("Elaborating", command, env=conda_env(space, "eda"))
    with pytest.raises(FlowError, match=message):
        run_on(space, "Elaborating", Module(top, sources, options), [])


def test_the_configurations_have_distinct_names():
    assert len({config.name for config in legal_configs()}) == 130
