"""The STM32F407's image, in QEMU and on a model of its registers, and that board's bad days. None
of this runs on a board, and no test calls a real flashing tool."""

import os
import select
import threading
from contextlib import contextmanager

import pytest
import serial

from bench.tests.stm32_model import CYCLES_PER_READING, MHZ, BreachError, Chip
from gls254.flow.boards import console
from gls254.flow.boards.board import load_board
from gls254.flow.boards.stm32 import emulated
from gls254.flow.build import Build
from gls254.flow.reports.paper import BOARDS
from gls254.flow.samples import Transcript, by_operation, parse_samples
from gls254.flow.trace import run_traced
from gls254.flow.workspace import FlowError

BOARD = "--board=stm32f407"


@pytest.fixture(scope="module")
def image(space):
    return Build(space, "m4").program("stm32f407")


@pytest.fixture(autouse=True)
def flasher(tmp_path, monkeypatch):
    """Sets what a mock of st-flash does."""

    def behave(script):
        (tmp_path / "st-flash").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "st-flash").chmod(0o755)

    behave(f'echo "$@" > {tmp_path}/arguments; cp "$3" {tmp_path}/flashed')
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return behave


def test_it_boots_in_qemu_and_reports_every_row_but_no_cycles(bench, space, tracer):
    outcome = bench(BOARD, "--emulate")
    results = outcome.results
    assert (outcome.status, outcome.path.name) == (0, "stm32f407-emulated.json")
    assert results.run["emulated"] == "qemu-system-arm -M netduinoplus2"
    assert {(row.unit, row.source) for row in results.rows} == {("bytes", "model")}
    ops = {*BOARDS["m4"].cycles, "encode", "raw_2dt_3", "verify_prepared_batch", "flash"}
    assert {row.op for row in results.rows} >= ops

    # Painting finds what the tracer does, but for the frames of the two harnesses.
    build = Build(space, "m4")
    output, traces = run_traced(tracer, build, build.program("traced_bench"))
    for (_, op), (_, parts) in by_operation(parse_samples(output, "none"), traces).items():
        traced = max(part.stack_bytes for part in parts)
        assert results.value("m4", op, "bytes") == pytest.approx(traced, abs=32)


def test_the_image_is_flashed_and_asked_over_the_port(bench, space, image, tmp_path):
    with emulated(load_board(space, "stm32f407"), image) as port:
        outcome = bench(BOARD, f"--port={port}", "--only=decode", "--rounds=1")
    assert (tmp_path / "arguments").read_text() == "--reset write stm32f407 0x8000000\n"
    assert (tmp_path / "flashed").read_bytes() == image.read_bytes()
    assert "the cycle counter stands still" in outcome.results.run["emulated"]
    assert {row.source for row in outcome.results.rows} == {"model"}


def test_its_registers_give_24_mhz_without_wait_states_or_caches(image):
    chip = Chip()
    first, *lines, last = chip.run(image.read_bytes(), "warm 16 verify\n").splitlines()
    assert first == last == "ready"
    assert chip.core_hz() == 24 * MHZ
    assert [chip[f"FLASH.ACR.{field}"] for field in ("LATENCY", "ICEN", "DCEN")] == [0, 0, 0]
    transcript = Transcript().read(lines)
    assert transcript.unit == "cycles"
    assert "24 MHz" in transcript.counter
    assert sum(sample.calls for sample in transcript.samples) == 128
    assert {sample.ticks for sample in transcript.samples} == {CYCLES_PER_READING}


def test_without_a_crystal_it_still_talks_and_says_so(image):
    output = Chip(has_crystal=False).run(image.read_bytes(), "\r\nwarm x\nwarm 1 sing\ncold 1\n")
    assert "16 MHz, as the crystal or the PLL did not start" in output
    assert [line for line in output.splitlines() if line.startswith("error")] == [
        "error: the rounds must be from 0 to 1000000, not x",
        "error: nothing here has the name sing",
        "error: expected list, or warm ROUNDS [NAME...]",
    ]


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("(8 / 2 - 1) << 16", "(4 / 2 - 1) << 16", "needs a wait state"),
        ("USART2EN = 1 << 17", "USART2EN = 1 << 18", "USART2 has no clock"),
        ("PLL_FIELDS = 0x0F437FFF", "PLL_FIELDS = 0x2F437FFF", "RCC.PLLCFGR has reserved bits"),
        ("7 << 8 | 7 << 12", "7 << 4 | 7 << 12", "PA2 must have alternate function 7"),
        ("BAUD = 115200", "BAUD = 112000", "the rate must be 115,200"),
    ],
)
def test_the_model_finds_planted_faults(space, image, tmp_path, old, new, rule):
    """Only the board's file is compiled again."""
    source = (space.sources / "bench/boards/stm32f407.c").read_text()
    assert source.count(old) == 1
    (tmp_path / "board.c").write_text(source.replace(old, new))
    folder = image.parent.parent / "bench/stm32"
    words = (folder / "CMakeFiles/stm32f407.dir/link.txt").read_text().split()
    words = [tmp_path / "board.c" if word.endswith("stm32f407.c.obj") else word for word in words]
    more = [f"-I{space.sources}/bench", f"-Wl,-Map={tmp_path}/map", "-o", tmp_path / "image"]
    space.run("Linking a faulty image", words + more, cwd=folder)
    with pytest.raises(BreachError, match=rule):
        Chip().run((tmp_path / "image").read_bytes(), "")


@contextmanager
def scripted(answers):
    """A port whose other end answers each line by its first word, and hangs up at a None."""
    ours, theirs = os.openpty()
    stop = threading.Event()

    def serve():
        with open(ours, "r+b", buffering=0) as line:  # noqa: PTH123
            while not stop.is_set():
                if select.select([line], [], [], 0.05)[0]:
                    for part in answers.get(b"".join(line.readline().split()[:1]), ()):
                        if part is None:
                            stop.wait(2)  # or the last words would be lost
                            return
                        line.write(part.encode())

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield os.ttyname(theirs)
    finally:
        stop.set()
        thread.join()
        os.close(theirs)


LISTING = {b"": ["ready\n"], b"list": ["backend m4\njob sign\njob verify\ndone\nready\n"]}
HALF = "clock cycles\n" + "".join(f"sample m4 sign 1 {n} x\n" for n in (500000, 500010, 900000))


def test_cycles_stand_beside_the_papers(bench):
    with scripted(LISTING | {b"warm": [HALF, "done\nready\n"]}) as port:
        outcome = bench(BOARD, f"--port={port}")
    assert (outcome.status, outcome.path.name) == (0, "stm32f407.json")
    row = outcome.results.rows[0]
    assert (row.value, row.spread, row.unit, row.source) == (500010, 200000, "cycles", "hardware")
    assert "1,034,123" in outcome.output


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("sample m4 ver", "the board has said nothing for 4 seconds"),
        ("ready\n", "the board was reset half-way"),
        ("\nerror: the processor faulted\n", "the processor faulted"),
        ("wrong result: m4 verify\n", "wrong result: m4 verify"),
        ("\x1b[2J\n", r"the benchmark printed nonsense: '\x1b[2J'"),
        (None, "was lost"),
    ],
)
def test_a_board_that_stops_half_way_keeps_what_was_measured(bench, ending, cause):
    patience = 4 if "said nothing" in cause else 120
    with scripted(LISTING | {b"warm": [HALF, ending]}) as port:
        outcome = bench(BOARD, f"--port={port}", f"--timeout={patience}", "--no-flash")
    assert (outcome.status, outcome.path.name) == (2, "stm32f407-incomplete.json")
    assert cause in outcome.errors
    assert cause in outcome.results.run["incomplete"]
    assert outcome.results.value("m4", "sign", "cycles") == 500010


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("WARN usb.c: Couldn't find any ST-Link devices", "no ST-LINK probe was found"),
        ("Stlink usb device found, but unable to claim", "another program, such as a debugger"),
        ("Flash memory is write protected", "Flash memory is write protected"),
    ],
)
def test_a_failed_flash_gives_the_cause(bench, flasher, message, cause):
    flasher(f'echo "{message}" >&2; exit 255')
    with scripted({}) as port:
        outcome = bench(BOARD, f"--port={port}")
    assert (outcome.status, outcome.path) == (2, None)
    assert cause in outcome.errors


def test_a_bad_port_gives_the_cause(bench, tmp_path):
    with scripted({}) as port:
        with serial.Serial(port, exclusive=True):
            assert "another program has it open" in bench(BOARD, f"--port={port}").errors
        assert "there is no such port" in bench(BOARD, f"--port={tmp_path}/none").errors
        assert not (tmp_path / "flashed").exists()
        assert "check that the adapter's RX" in bench(BOARD, f"--port={port}", "--timeout=1").errors


def test_the_only_adapter_is_found(monkeypatch):
    def plug(**makers):
        ports = [type("Port", (), {"device": name, "vid": vid}) for name, vid in makers.items()]
        monkeypatch.setattr(console, "comports", lambda: ports)

    plug(built_in=None, probe=console.ST_LINK, adapter=0x0403)
    assert console.choose_port("") == "adapter"
    plug(a=0x0403, b=0x10C4)
    with pytest.raises(FlowError, match="there are several: a, b"):
        console.choose_port("")
