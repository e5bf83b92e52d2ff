"""The bitstream flow and the loader, without routing and without a board."""

import json
import random
import re
import struct
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest

from gls254.commands import fpga as commands
from gls254.commands.files import read_private_key
from gls254.flow.fpga import bitstream, ecp5, image, loader
from gls254.flow.fpga.designs import DESIGNS
from gls254.flow.fpga.image import RAM_BASE, RAM_SIZE, Image
from gls254.flow.fpga.measure import judge_rate
from gls254.flow.fpga.simulated import verilator_inputs
from gls254.flow.tools import conda_env
from gls254.flow.workspace import FlowError, Workspace
from sw.python.tests.command_line import refused

DESIGN = DESIGNS["45F"]


def program(code=b"code", address=RAM_BASE, entry=RAM_BASE, bits=1):
    header = struct.pack("<4sBB12xH4xII10xHH6x", b"\x7fELF", bits, 1, 243, entry, 52, 32, 1)
    return header + struct.pack("<8I", 1, 84, address, address, len(code), len(code), 7, 4) + code


@pytest.fixture
def scratch(tmp_path):
    return Workspace(tmp_path / "work")


@pytest.mark.parametrize("design", DESIGNS.values(), ids=DESIGNS)
def test_the_top_passes_lint_and_has_a_pin_for_each_port(space, design):
    command = ["verilator", "--lint-only", *verilator_inputs(space, design)]
    assert "%" not in space.run("Linting the board", command, env=conda_env(space, "eda"))

    ports = re.findall(r"put +logic +(?:\[(\d):0\])? +(\w+)", design.sources(space)[-1].read_text())
    names = [
        f"{name}[{i}]" if top else name for top, name in ports for i in range(int(top or 0) + 1)
    ]
    sites = dict(re.findall(r'LOCATE COMP "(.*)" SITE "(.*)"', design.pins(space).read_text()))
    assert (sorted(sites), len(set(sites.values()))) == (sorted(names), len(names))


@pytest.mark.parametrize(
    ("mhz", "luts", "cause"),
    [
        (30.0, 9000, None),
        (29.9, 9000, "fails timing"),
        (None, 1, "fails timing"),
        (40, 9001, "9,001"),
    ],
)
def test_timing_and_area_decide_the_build(scratch, tmp_path, monkeypatch, mhz, luts, cause):
    used = {"TRELLIS_COMB": luts, "TRELLIS_FF": 1, "DP16KD": 67, "MULT18X18D": 3}
    report = {"utilization": {cell: {"used": count} for cell, count in used.items()}}
    report["fmax"] = {"clk": {"achieved": mhz, "constraint": 25}} if mhz else {}
    (tmp_path / ecp5.REPORT).write_text(json.dumps(report))
    (tmp_path / "elf").write_bytes(program())
    (tmp_path / "new").write_text("new")
    monkeypatch.setattr(bitstream, "route_design", lambda *_: (None, ecp5.Routed.read(tmp_path)))
    monkeypatch.setattr(bitstream, "pack", lambda *_: tmp_path / "new")

    path = scratch.folder("fpga") / "ulx3s-45F-custom.bit"
    path.write_text("old")
    if cause:
        with pytest.raises(FlowError, match=cause):
            bitstream.build_bitstream(scratch, DESIGN, tmp_path / "elf")
        assert not path.exists()
    else:
        assert (
            bitstream.build_bitstream(scratch, DESIGN, tmp_path / "elf").path.read_text() == "new"
        )


def test_too_few_signatures_fail_the_build():
    judge_rate(DESIGN, 1 / 101)
    with pytest.raises(FlowError, match="gives 99 signatures"):
        judge_rate(DESIGN, 1 / 99)


def test_routing_is_repeated_only_for_new_inputs(scratch, tmp_path, monkeypatch):
    runs = []
    monkeypatch.setattr(ecp5, "run_tool", lambda *arguments: runs.append(arguments))
    monkeypatch.setattr(ecp5.Routed, "read", lambda folder: folder)
    netlist, pins = tmp_path / "netlist", tmp_path / "pins"
    for cells, sites, chip, count in [
        ("a", "x", "85F", 1),
        ("a", "x", "85F", 1),
        ("a", "x", "45F", 2),
        ("a", "y", "85F", 3),
        ("b", "x", "85F", 4),
    ]:
        netlist.write_text(cells), pins.write_text(sites)
        ecp5.route(scratch, netlist, chip, pins=pins)
        assert len(runs) == count


def blocks_of(ram):
    return dict(enumerate(bitstream.blocks_of(ram), 3))


def test_new_firmware_goes_into_the_bitstream(scratch, tmp_path):
    def config_of(blocks):
        text = ".device LFE5U-45F\n\n"
        for number, data in blocks.items():
            text += f".bram_init {number}\n{' '.join(f'{byte:03x}' for byte in data)}\n\n"
        (tmp_path / "routed").write_text(text)
        return tmp_path / "routed"

    noise, firmware = blocks_of(image.placeholder()), Image(random.Random(1).randbytes(RAM_SIZE))
    packed = bitstream.pack(scratch, config_of(noise), firmware, tmp_path)
    assert DESIGN.idcode.to_bytes(4) in packed.read_bytes()
    held = bitstream.block_rams(bitstream.unpack(scratch, packed, tmp_path))
    for index in range(0, 2**15, 77):
        half, byte, shift = index >> 14, index % 2**14 // 8, index % 8
        word = sum((held[3 + 2 * bit + half][byte] >> shift & 1) << bit for bit in range(32))
        assert word.to_bytes(4, "little") == firmware.ram[4 * index : 4 * index + 4]

    del noise[9]
    with pytest.raises(FlowError, match="not found whole"):
        bitstream.pack(scratch, config_of(noise), firmware, tmp_path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a whole"),
        (program()[:-1], "not a whole"),
        (b"hello" * 100, "not an ELF file for RV32"),
        (program(bits=2), "not an ELF file for RV32"),
        (program(address=0), "does not fit"),
        (program(address=RAM_BASE + RAM_SIZE - 18), "does not fit"),
        (program(entry=0), "entry point"),
    ],
)
def test_programs_that_cannot_be_firmware(tmp_path, data, cause):
    (tmp_path / "elf").write_bytes(data)
    with pytest.raises(FlowError, match=cause):
        image.read_program(tmp_path / "elf")


def test_an_unknown_board(space):
    with pytest.raises(FlowError, match="the boards are ulx3s"):
        replace(DESIGN, board="../rtl/soc").sources(space)


@pytest.fixture
def plugged(tmp_path_factory, monkeypatch):
    """plugged(output, status) stands in for openFPGALoader, and gives the file of its calls."""
    folder = tmp_path_factory.mktemp("loader")
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(loader, "build_bitstream", lambda _, d, elf: SimpleNamespace(path=d.name))
    working = SimpleNamespace(port="tty", last_status=SimpleNamespace(faulty=False))
    working.load_key = lambda key: (folder / "key").write_bytes(key.private_bytes_raw())
    monkeypatch.setattr(commands, "Device", lambda: nullcontext(working))

    def plug(output, status=0):
        stream = 2 if status else 1
        script = f'echo "$@" >>{folder}/calls\necho "{output}" >&{stream}\nexit {status}\n'
        (folder / "openFPGALoader").write_text(f"#!/bin/sh\n{script}")
        (folder / "openFPGALoader").chmod(0o755)
        return folder / "calls"

    return plug


def chain(idcode):
    return f"Jtag probe limited to 3MHz\nindex 0:\n\tidcode {idcode:#x}\n\tmanufacturer lattice"


@pytest.mark.parametrize(
    ("idcode", "options", "call"),
    [
        (0x41113043, "", "--write-sram ulx3s-85F"),
        (0x01113043, "--permanent", "--write-flash --verify ulx3s-85F"),
        (0x01112043, "", "--write-sram ulx3s-45F"),
    ],
)
def test_flash_picks_the_bitstream_that_fits(plugged, run, idcode, options, call):
    calls = plugged(chain(idcode))
    assert "passed its self-test" in run(f"flash {options}")[0]
    assert calls.read_text() == f"--board ulx3s --detect\n--board ulx3s {call}\n"


@pytest.mark.parametrize(
    ("output", "status", "cause"),
    [
        ("unable to open ftdi device: -4 (usb_open() failed)", 1, "usermod -aG plugdev"),
        ("unable to open ftdi device: -3 (device not found)", 1, "US1"),
        ("unable to open ftdi device: -5 (unable to claim usb device)", 1, "another program"),
        ("JTAG init failed with: Unknown device", 1, "Unknown device"),
        ("Jtag probe limited to 3MHz", 0, "no FPGA behind it"),
        (chain(0x21111043), 0, "too little block RAM"),
    ],
)
def test_flash_explains_why_it_cannot(plugged, run, output, status, cause):
    calls = plugged(output, status)
    assert cause in run("flash", status=2)[1]
    assert calls.read_text() == "--board ulx3s --detect\n"


def test_flash_loads_a_key_and_makes_it_only_once(plugged, run):
    held = plugged(chain(DESIGN.idcode)).with_name("key")
    assert "No such file" in refused(run, "flash -k new")
    run("flash -k new --make-key")
    first = held.read_bytes()
    run("flash -k new --make-key")
    assert held.read_bytes() == first == read_private_key("new", None).private_bytes_raw()


def test_flash_without_the_loader(plugged, run):
    assert "openfpgaloader" in refused(run, "flash")
