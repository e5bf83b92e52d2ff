"""BOARD=ulx3s, against the signer's simulated RTL or a mock of its class. Never against a board."""

from types import SimpleNamespace

import pytest

from gls254 import device
from gls254.flow.fpga import loader
from gls254.flow.fpga.designs import DESIGNS

BOARD = "--board=ulx3s"


def test_the_simulated_board_compares_both_paths(bench):
    outcome = bench(BOARD, "--emulate", "--chip=45f", "--only=decode", "--rounds=2")
    results = outcome.results
    assert (outcome.status, outcome.path.name) == (0, "ulx3s-simulated-partial.json")
    assert {(row.platform, row.source) for row in results.rows} == {("ulx3s", "rtl")}
    assert "simulated RTL" in outcome.output
    for path in ("zbc", "spacing"):
        assert results.value(path, "decode", "cycles") > 0 < results.value(path, "decode", "bytes")
    assert 50_000 < results.value("zbc", "flash", "bytes") < 128 * 1024


@pytest.mark.slow
def test_every_row_runs_on_the_simulated_board(bench):
    results = bench(BOARD, "--emulate").results
    ops = {"keygen", "sign", "verify", "ecdh", "decode", "encode", "mul", "mulgen", "hash_to_curve"}
    timed = {(row.backend, row.op) for row in results.rows if row.unit == "cycles"}
    assert timed >= {(path, op) for path in ("zbc", "spacing") for op in ops}


def test_the_board_is_loaded_first_and_a_stop_keeps_what_was_measured(bench, monkeypatch):
    events = []

    class Unplugged:
        def __init__(self, port, timeout):
            events.append(port)

        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

        def status(self):
            return SimpleNamespace(clock_hz=25_000_000)

        def benchmark(self, line):
            events.append(line)
            if line == "list":
                yield from ("backend zbc", "job sign", "done")
                return
            yield from ("clock cycles", "sample zbc sign 1 149000 x")
            raise device.DeviceError("the port was lost")

    monkeypatch.setattr(loader, "flash", lambda _, board: events.append(board) or DESIGNS["45F"])
    monkeypatch.setattr(device, "Device", Unplugged)
    outcome = bench(BOARD, "--port=mine")
    assert events == ["ulx3s", "mine", "list", "warm 16 sign zbc"]
    assert (outcome.status, outcome.path.name) == (2, "ulx3s-incomplete.json")
    assert outcome.results.run["incomplete"] == "the port was lost"
    assert outcome.results.value("zbc", "sign", "cycles") == 149000
