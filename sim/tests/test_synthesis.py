"""The unit's area targets, and that the other measures follow the design."""

import pytest

from gls254.flow.synthesis import clock_mhz, count_luts, gate_equivalents, product_luts
from gls254.flow.unit.config import Config, Custom

SMALLEST = Config(digit_width=1)


@pytest.mark.parametrize(("xlen", "most"), [(32, 650), (64, 2050)])
def test_the_product_alone_meets_its_target(space, xlen, most):
    assert most / 2 < product_luts(space, Config(xlen)) <= most


def test_the_smallest_unit_meets_its_target_with_either_adapter(space):
    alone = count_luts(space, "zbc_unit", SMALLEST)
    for adapter in ("zbc_xif", "zbc_pcpi"):
        assert alone < count_luts(space, adapter, SMALLEST) <= 250


def test_gate_equivalents_are_near_a_count_by_hand(space):
    """1,024 NAND and 961 XOR gates, and 32 registers with two multiplexers each."""
    by_hand = 1024 + 961 * 2 + 32 * (17 / 3 + 2 * 7 / 3)
    schoolbook = Config(only_zbkc=True, karatsuba_levels=0, stages=1)
    assert gate_equivalents(space, "zbc_unit", schoolbook) == pytest.approx(by_hand, rel=0.05)


def test_the_clock_rate_counts_the_path_from_the_ports(space):
    """With one stage, the product lies between the inputs and the first register."""
    one, two = (clock_mhz(space, "zbc_unit", Config(digit_width=4, stages=n)) for n in (1, 2))
    assert 50 < one < two < 400


def test_a_multiplier_block_does_not_hide_area(space, tmp_path):
    """This is no carry-less product, but area needs no check."""
    text = (space.sources / "rtl/custom/example.sv").read_text()
    loop = "for (int i = 0; i < Half; i++) part[i+:XLEN] ^= a & {XLEN{b[i]}};"
    assert loop in text
    luts = []
    for operator in "^*":
        file = tmp_path / "zbc_custom.sv"
        file.write_text(text.replace(loop, f"part[23:0] = a[11:0] {operator} b[11:0];"))
        luts.append(count_luts(space, "zbc_unit", Custom(file, 32)))
    assert luts[1] > luts[0] + 200
