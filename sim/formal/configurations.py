"""Which configurations a test runs on: a few in `make test`, and all in `make prove`."""

import pytest

from gls254.flow.unit.config import Config, legal_configs

# Between them they have every branch of the RTL, at both widths.
QUICK = [
    Config(),
    Config(only_zbkc=True, karatsuba_levels=0, stages=1),
    Config(digit_width=1),
    Config(64, stages=3),
    Config(64, only_zbkc=True, digit_width=16, stages=1),
]


def on_configurations(quick=QUICK, every=None):
    cases = [pytest.param(config, id=config.name) for config in quick]
    cases += [
        pytest.param(c, id=f"all-{c.name}", marks=pytest.mark.slow)
        for c in every or legal_configs()
    ]
    return pytest.mark.parametrize("config", cases)
