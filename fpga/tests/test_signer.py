"""The firmware, the board's top and the host's code together, on the simulated board."""

import hashlib
import random
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import serial

from gls254 import InvalidSignature, PrivateKey, formats
from gls254.device import Device, DeviceError, frames
from gls254.device.frames import Command, Status
from gls254.flow.fpga import image
from gls254.flow.fpga.designs import DESIGNS
from gls254.flow.fpga.simulated import DEBOUNCE_CYCLES, PATIENCE, Led, simulated_board
from sw.python.tests.command_line import SAMPLES, finish, refused, start

DESIGN = DESIGNS["45F"]
KEY = PrivateKey.from_private_bytes(
    formats.decode((SAMPLES / "v1.key").read_bytes(), *formats.PRIVATE_KINDS)[1]
)
PEER = PrivateKey.from_private_bytes(bytes(range(32)))
DIGEST = bytes(range(100, 132))
SIGN = frames.request(7, Command.SIGN, DIGEST)


@pytest.fixture(scope="module")
def simulated(space):
    with simulated_board(space, DESIGN) as board:
        yield board


def connect(simulated, **settings):
    return Device(simulated.port, **{"timeout": PATIENCE, "button_timeout": PATIENCE} | settings)


@pytest.fixture
def loaded(simulated):
    """The board, with KEY in it and no host."""
    with connect(simulated) as board:
        now = board.last_status
        if not now.has_key or now.waits_for_button or board.public_key() != KEY.public_key():
            board.load_key(KEY)
    return simulated


@pytest.fixture
def board(loaded):
    with connect(loaded) as device:
        yield device


@pytest.fixture
def device(loaded, run):
    """device(words) runs `gls254 device` on the board, in the folder of `run`."""
    line = f"device --port {loaded.port} --timeout {PATIENCE}"
    return lambda words, **more: run(f"{line} {words}", **more)


class Wire:
    """A host that sends any bytes, and repairs nothing."""

    def __init__(self, simulated):
        self.port = serial.Serial(simulated.port, 1_000_000, timeout=PATIENCE)
        self.decoder, self.send, self.close = frames.Decoder(), self.port.write, self.port.close

    def reply(self):
        while not self.decoder.replies:
            data = self.port.read(1)
            assert data, "the board is silent"
            self.decoder.feed(data)
        return self.decoder.replies.popleft()

    def ask(self, data):
        self.send(data)
        return self.reply()


def wait_for_leds(simulated, leds):
    deadline = time.monotonic() + PATIENCE
    while simulated.leds() != leds:
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def signs(device, run, crrl):
    """Shows that the command line signs, and that our library and crrl accept the result."""

    def check(options=""):
        Path("file.sig").unlink()
        assert " cycles (" in device(f"sign {options} file")[1]
        assert "good signature" in run("verify -p key.pub file")[0]
        signature = formats.decode(Path("file.sig").read_bytes(), formats.Kind.SIGNATURE)[1][8:]
        key = crrl("public_key_decode", 160, KEY.public_key().public_bytes_raw())[1]
        digest = hashlib.blake2s(Path("file").read_bytes()).digest()
        assert crrl("verify", 0, key, signature, b"blake2s", digest, 32)[0] == 1
        assert crrl("verify", 0, key, signature, b"blake2s", DIGEST, 32)[0] == 0
        return Path("file.sig").read_bytes()

    return check


def test_the_command_line(device, run, signs):
    stored = Path("file.sig").read_bytes()
    device("erase")
    assert "key:     none" in device("status")[0]
    assert "gls254 device load" in device("sign file", status=2)[1]

    device("load -k key")
    assert f"backend: {DESIGN.backend}, at 25 MHz" in device("status")[0]
    assert device("pubkey")[0] == Path("key.pub").read_text()
    assert signs("--deterministic") == stored
    assert signs() != stored

    assert "good signature, checked in" in device("verify -p key.pub file")[0]
    Path("other").write_text("other")
    assert "bad signature" in device("verify -p key.pub -s file.sig other", status=1)[1]

    run("keygen -o peer")
    assert device("ecdh -p peer.pub")[0] == run("ecdh -k peer -p key.pub")[0]


def test_several_files_are_signed_whatever_becomes_of_others(device, run):
    for name in ("a", "b", "taken"):
        Path(name).write_text(name)
    Path("taken.sig").write_text("another tool's")
    errors = device("sign a absent taken b", status=2)[1]
    assert "absent: No such file" in errors
    assert Path("taken.sig").read_text() == "another tool's"
    assert run("verify -p key.pub a b")[0].count("good signature") == 2


@pytest.mark.parametrize("baud", [980_000, 1_020_000])
def test_the_hosts_rate_may_be_two_percent_off(signs, baud):
    signs(f"--baud {baud}")


def test_a_rate_that_is_far_off_fails(loaded, run, signs):
    assert "make flash" in refused(
        run, f"device status --port {loaded.port} --baud 800000 --timeout 2"
    )
    signs()


FAULTS = {
    "noise": (random.Random(1).randbytes(24) + b"\xff", Status.DAMAGED),
    "flipped bit": (SIGN[:9] + bytes([SIGN[9] ^ 1]) + SIGN[10:], Status.DAMAGED),
    "cut": (SIGN[:20] + b"\xff", Status.DAMAGED),
    "oversized": (frames.request(7, Command.SIGN, bytes(256)), Status.OVERSIZED),
    "far too long": (bytes(1000) + b"\xff", Status.OVERSIZED),
    "unknown command": (frames.request(7, 8, bytes(255)), Status.UNKNOWN_COMMAND),
    "short digest": (frames.request(7, Command.SIGN, bytes(31)), Status.BAD_ARGUMENT),
    "long seed": (frames.request(7, Command.SIGN, bytes(65)), Status.BAD_ARGUMENT),
    "unknown flag": (frames.request(7, Command.LOAD, DIGEST + b"\2"), Status.BAD_ARGUMENT),
    "bad key": (frames.request(7, Command.LOAD, bytes(33)), Status.BAD_KEY),
    "bad peer": (frames.request(7, Command.ECDH, bytes(32)), Status.BAD_KEY),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_gets_an_error_and_the_next_request_works(loaded, signs, fault):
    data, status = FAULTS[fault]
    with closing(Wire(loaded)) as wire:
        first = wire.ask(data + frames.request(9, Command.PUBLIC_KEY))
        assert (first.status, first.payload) == (status, b"")
        while (reply := wire.reply()).number != 9:
            assert (fault, reply.status) == ("noise", Status.DAMAGED)
        assert reply.payload == KEY.public_key().public_bytes_raw()
    signs()


def test_a_host_dies_in_a_frame_with_others_unanswered(loaded, signs):
    with closing(Wire(loaded)) as wire:
        wire.send(b"".join(frames.request(n, Command.SIGN, DIGEST) for n in (1, 2)) + SIGN[:30])
    signs()


def test_noise_on_an_open_port_costs_no_request(loaded, board):
    with closing(Wire(loaded)) as wire:
        wire.send(SIGN[:30])
    assert board.sign_digest(DIGEST, seed=b"x") == KEY.sign_prehashed("blake2s", DIGEST, seed=b"x")


def test_a_full_window_waits_while_the_core_computes(loaded):
    """The verifications take longer than the rest takes to arrive."""
    signature = KEY.sign_prehashed("blake2s", DIGEST)
    verify = frames.request(
        1, Command.VERIFY, KEY.public_key().public_bytes_raw() + signature + DIGEST
    )
    others = [frames.request(n, 99, bytes(48)) for n in range(2, 50)]
    with closing(Wire(loaded)) as wire:
        wire.send(4 * verify + b"".join(others))
        replies = [wire.reply()[:2] for _ in range(52)]
    assert replies == 4 * [(1, Status.OK)] + [(n, Status.UNKNOWN_COMMAND) for n in range(2, 50)]


def test_the_class(board):
    digests = [bytes([i]) * 32 for i in range(3)]
    expected = [KEY.sign_prehashed("blake2s", digest, seed=bytes(32)) for digest in digests]
    batch = board.sign_digests(digests, seed=bytes(32))
    assert next(batch) == expected[0]
    cycles = board.cycles
    assert board.public_key() == KEY.public_key()  # which cuts in
    assert list(batch) == expected[1:]

    with pytest.raises(InvalidSignature):
        board.verify_digest(KEY.public_key(), expected[0], digests[1])
    board.load_key(PEER)
    board.sign_digest(DIGEST, seed=DIGEST)
    assert board.cycles == cycles > 0


def test_the_button(loaded, board):
    board.load_key(KEY, button=True)
    with ThreadPoolExecutor() as pool:
        loaded.set_button(True)
        signed = pool.submit(board.sign_digest, DIGEST)
        wait_for_leds(loaded, Led.READY | Led.PRESS)
        for down, cycles in [
            (False, 1000),
            (True, 1000),
            (False, DEBOUNCE_CYCLES),
            (True, 1000),
            (False, 1000),
        ]:
            loaded.set_button(down, cycles)  # neither an earlier press nor a bounce counts
            assert loaded.leds() == Led.READY | Led.PRESS
        loaded.press()
        KEY.public_key().verify_prehashed(signed.result(PATIENCE), "blake2s", DIGEST)
    board.close()

    with closing(Wire(loaded)) as wire:
        wire.send(frames.request(3, Command.ECDH, PEER.public_key().public_bytes_raw()))
        wait_for_leds(loaded, Led.READY | Led.PRESS)
        assert wire.ask(b"\xff") == (3, Status.CANCELLED, 0, b"")
    with connect(loaded, button_timeout=0.1) as impatient, pytest.raises(DeviceError, match="F1"):
        impatient.sign_digest(DIGEST)


def test_a_host_is_killed_while_the_board_waits_for_the_button(loaded, device, signs):
    device("load -k key --button")
    host = start(f"device --port {loaded.port} --timeout {PATIENCE} sign file")
    wait_for_leds(loaded, Led.READY | Led.PRESS)
    host.kill()
    status, _, errors = finish(host)
    assert (status, errors) == (-signal.SIGKILL, b"Press F1 on the board to sign file.\n")
    device("load -k key")
    signs()


def traces(simulated, secrets):
    """Which words of the secrets are in any register or memory."""
    state = simulated.state()
    return [
        word
        for secret in secrets
        for i in range(0, len(secret) - 3)
        if (word := secret[i : i + 4]) in state
    ]


@pytest.mark.parametrize("how", ["erase", "reset"])
def test_no_trace_of_a_secret_is_left(simulated, how):
    key = PrivateKey.from_private_bytes(random.Random(how).randbytes(31) + b"\x1f")
    raw, shared = key.private_bytes_raw(), key.exchange(PEER.public_key())
    load = frames.request(1, Command.LOAD, raw + b"\0")
    on_line = [load[4:39], frames.encode(bytes(6) + shared)[8:44]]
    with connect(simulated) as board:
        board.load_key(key)
        assert board.exchange(PEER.public_key()) == shared
        assert len(traces(simulated, [raw])) == 29
        if how == "erase":
            board.erase()
        else:  # in the middle of a signature, with the key in the UART's queue again
            with closing(Wire(simulated)) as wire:
                wire.send(3 * SIGN + load)
                while not traces(simulated, on_line[:1]):
                    simulated.run(1)
            simulated.reset()
        assert not board.status().has_key
        with pytest.raises(DeviceError, match="has no key"):
            board.sign_digest(DIGEST)
    assert traces(simulated, [raw, shared, *on_line]) == []
    assert simulated.leds() == Led.READY


def test_the_example_in_the_manual(space, simulated, monkeypatch, capsys):
    example = re.search(r"```py\n(.*?)```", (space.sources / "docs/python.md").read_text(), re.S)[1]
    monkeypatch.setenv("GLS254_PORT", simulated.port)
    exec(example.replace("Device()", f"Device(timeout={PATIENCE})"))
    assert capsys.readouterr().out.endswith(" cycles\n")


def test_the_benchmark_compares_the_backends(loaded, device, signs):
    with connect(loaded) as board:
        next(board.benchmark("warm 100 sign"))  # and its host leaves
    assert "nothing here has the name" in device("bench signing", status=2)[1]

    cycles = dict(re.findall(r"\| (\w.*?) +\| +(\d+) ", device("bench keygen")[0].replace(",", "")))
    assert int(cycles["integer spacing"]) > 3 * int(cycles["Zbc unit"]) > 0
    assert f"backend: {DESIGN.backend}" in device("status")[0]
    signs()


def test_the_firmware_leaves_room(space):
    assert image.read_program(DESIGN.firmware(space)).used <= image.RAM_SIZE - 4096


@pytest.mark.parametrize("symbol", ["known_publics", "gls254_private_key_decode"])
def test_a_failed_self_test_or_a_trap_stops_the_signer(space, run, symbol):
    elf = DESIGN.firmware(space)
    table = space.run("Listing symbols", ["riscv64-unknown-elf-nm", elf]).splitlines()
    at = next(int(line[:8], 16) for line in table if line.endswith(f" {symbol}")) - image.RAM_BASE
    ram = image.read_program(elf).ram
    with simulated_board(space, DESIGN, image.Image(ram[:at] + bytes(2) + ram[at + 2 :])) as broken:
        for action in ("status", "load -k key", "erase"):
            line = f"device --port {broken.port} --timeout {PATIENCE} {action}"
            assert "failed its self-test" in run(line, status=2)[1]
        wait_for_leds(broken, Led.FAULT)
