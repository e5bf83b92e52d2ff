"""The SoCs that the tests run on. Each costs a build, so `make test` has few."""

import pytest

from gls254.flow.cores import CORES
from gls254.flow.explore.points import unit_options
from gls254.flow.rtl import Soc
from gls254.flow.unit.config import Config


def with_unit(core, **parameters):
    return Soc(core, Config(CORES[core].xlen, **parameters))


def with_slowest_unit(core):
    return with_unit(core, digit_width=1)


USUAL = [Soc(core) for core in CORES]
SLOWEST = [with_slowest_unit(core) for core in CORES]

# The deepest unit, and the others of `make explore`.
OTHERS = [with_unit(core, stages=3) for core in CORES] + [
    Soc(name, unit)
    for name, core in CORES.items()
    for unit in unit_options(core.xlen)
    if unit != Config(core.xlen)
]


def each(quick, slow=()):
    """Runs a test on these SoCs, and under `make lockstep` on the slow ones."""
    socs = [pytest.param(soc, id=soc.name) for soc in quick]
    socs += [pytest.param(soc, id=soc.name, marks=pytest.mark.slow) for soc in slow]
    return pytest.mark.parametrize("soc", socs)
