"""What takes minutes: `make test-fpga`."""

import re

import pytest

from gls254 import PrivateKey
from gls254.device import Device
from gls254.flow.fpga.comparison import compare_on
from gls254.flow.fpga.designs import DESIGNS
from gls254.flow.fpga.netlist import netlist_board
from gls254.flow.fpga.simulated import PATIENCE, Led, simulated_board
from gls254.flow.report import PATHS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("chip", DESIGNS)
def test_the_netlist_boots_from_the_bitstream_and_signs(space, chip):
    key, digest = PrivateKey.from_private_bytes(bytes(range(32))), bytes(32)
    with (
        netlist_board(space, DESIGNS[chip]) as netlist,
        Device(netlist.port, timeout=3600) as board,
    ):
        assert not board.last_status.faulty
        assert board.last_status.backend == DESIGNS[chip].backend
        board.load_key(key)
        signature = board.sign_digest(digest, seed=b"seed")
        assert signature == key.sign_prehashed("blake2s", digest, seed=b"seed")
        assert netlist.leds() == Led.READY


def test_make_demo(make):
    done = make("demo")
    assert done.returncode == 0, done.stderr
    assert "notes.txt: good signature\n" in done.stdout


def test_the_85f_shows_all_three_paths(space):
    with (
        simulated_board(space, DESIGNS["85F"]) as simulated,
        Device(simulated.port, timeout=PATIENCE) as board,
    ):
        print(table := compare_on(board, ["sign"]))
    cycles = dict(re.findall(r"\| (\w.*?) +\| +(\d+) ", table.replace(",", "")))
    spacing, zbc, wide = (int(cycles[path]) for path in PATHS.values())
    assert spacing > 3 * zbc > 60 * wide > 0
