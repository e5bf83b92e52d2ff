"""The host's code, against ports and boards that misbehave."""

import errno
import os
import select
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial
from hypothesis import given
from hypothesis import strategies as st
from serial.tools import list_ports

from gls254 import PrivateKey
from gls254.device import Device, DeviceError, find_port, frames
from gls254.device.frames import Command, Status
from sw.python.tests.command_line import PATIENCE, refused

KEY = PrivateKey.from_private_bytes(bytes(range(32))[::-1])
GREETING = bytes([1, 2]) + (4096).to_bytes(2, "little") + (25_000_000).to_bytes(4, "little")


class Mock:
    """A board that holds KEY. `spoil` may change each signature's frame."""

    def __init__(self):
        self.ours, self.theirs = os.openpty()
        self.port, self.greeting = os.ttyname(self.theirs), GREETING + b"mock"
        self.sign = lambda digest, seed: KEY.sign_prehashed("blake2s", digest, seed=seed)
        self.spoil, self.hold, self.seeds, self.stop = lambda frame: frame, 1, [], False
        self.thread = threading.Thread(target=self.serve)
        self.thread.start()

    def answer(self, number, command, payload):
        header = bytes([number, Status.OK, 0, 0, 0, 0])
        if command == Command.HELLO:
            return frames.encode(header + payload + self.greeting)
        if command != Command.SIGN:
            return frames.encode(header + KEY.public_key().public_bytes_raw())
        self.seeds.append(payload[32:])
        return self.spoil(frames.encode(header + self.sign(payload[:32], payload[32:])))

    def serve(self):
        unread, held = b"", b""
        while not self.stop:
            if select.select([self.ours], [], [], 0.01)[0]:
                *requests, unread = (unread + os.read(self.ours, 4096)).split(b"\xff")
                for digits in filter(None, requests):
                    value = sum(digit << 7 * i for i, digit in enumerate(digits))
                    body = value.to_bytes(len(digits), "little")[: len(digits) * 7 // 8 - 4]
                    held += self.answer(body[0], body[1], body[2:])
                    if len(self.seeds) % self.hold == 0:
                        os.write(self.ours, held)
                        held = b""
        os.close(self.ours)

    def unplug(self):
        self.stop = True
        self.thread.join(PATIENCE)


@pytest.fixture
def mock():
    board = Mock()
    yield board
    board.unplug()
    os.close(board.theirs)


@pytest.fixture
def board(mock):
    with Device(mock.port, timeout=PATIENCE) as device:
        yield device


@given(st.binary(max_size=255), st.integers(0, 2**16))
def test_a_frame_comes_back_whole_or_is_called_damaged(payload, place):
    frame, decoder = bytearray(frames.encode(bytes([5, 0, 1, 0, 0, 0]) + payload)), frames.Decoder()
    decoder.feed(frame[: place % len(frame)])
    decoder.feed(frame[place % len(frame) :])
    frame[1 + place % (len(frame) - 3)] ^= 1 << place % 8
    decoder.feed(frame)
    assert decoder.replies.popleft() == (5, Status.OK, 1, payload)
    assert {reply.status for reply in decoder.replies} == {Status.DAMAGED}


def test_the_frames_in_the_manual(space):
    text = (space.sources / "docs/protocol.md").read_text()
    assert frames.request(1, Command.ERASE).hex(" ") in text
    assert frames.encode(bytes([1, Status.OK, 0, 0, 0, 0])).hex(" ") in text
    for name, member in [*Command.__members__.items(), *Status.__members__.items()]:
        assert f"| {member.value} | `{name}` |" in text


def test_48_requests_are_in_flight_each_with_its_own_seed(mock, board):
    mock.hold = 48
    digests = [i.to_bytes(32) for i in range(48 * 12)]  # more than there are frame numbers
    signatures = list(board.sign_digests(digests))
    assert signatures == [mock.sign(*pair) for pair in zip(digests, mock.seeds, strict=True)]
    assert len(set(mock.seeds)) == len(digests)


@pytest.mark.parametrize("damage", [lambda f: f[:9] + f[10:], lambda f: b"", lambda f: b"hm" + f])
def test_a_damaged_or_lost_reply_is_asked_for_again(mock, board, damage):
    mock.spoil = lambda frame: damage(frame) if len(mock.seeds) == 2 else frame
    digests = [bytes([i]) * 32 for i in range(5)]
    assert list(board.sign_digests(digests, seed=b"")) == [mock.sign(d, b"") for d in digests]


def test_a_line_that_damages_everything(mock, board):
    mock.spoil = lambda frame: frame[:9] + frame[10:]
    with pytest.raises(DeviceError, match="another cable"):
        board.sign_digest(bytes(32))
    assert board.public_key() == KEY.public_key()


@pytest.mark.parametrize(
    ("signature", "cause"), [(KEY.sign(b""), "does not verify"), (b"short", "5 bytes, not 48")]
)
def test_a_wrong_signature_is_never_written(mock, run, signature, cause):
    mock.sign = lambda digest, seed: signature
    assert cause in refused(run, f"device --timeout {PATIENCE} --port {mock.port} sign file")


def test_a_wrong_public_key_is_noticed(mock, run):
    assert "wrong public key" in refused(
        run, f"device load -k key --port {mock.port} --timeout {PATIENCE}"
    )


def test_what_the_board_says_stays_text(mock, run, monkeypatch):
    monkeypatch.setenv("GLS254_PORT", mock.port)
    mock.greeting = GREETING + b"\x1b[2J"
    assert "\\x1b[2J" in run(f"device status --timeout {PATIENCE}")[0]
    mock.greeting = b"\2" + GREETING[1:]
    assert "version 1 of the protocol" in refused(run, f"device status --timeout {PATIENCE}")


def test_bad_arguments(board, run):
    for digest, seed in [(b"", None), (bytes(33), None), (bytes(32), bytes(33))]:
        with pytest.raises(ValueError, match="bytes, not"):
            board.sign_digest(digest, seed=seed)
    for digest in ("x" * 32, 32):
        with pytest.raises(TypeError):
            board.sign_digest(digest)
    with pytest.raises(ValueError, match="255 bytes"):
        next(board.benchmark("x" * 256))
    assert board.sign_digest(bytes(32))
    for option in ("--timeout 0", "--timeout nan", "--timeout inf", "--baud 0"):
        assert "must be" in refused(run, f"device status {option}")
    assert "ACTION" in refused(run, "device")


def test_ports_that_cannot_be_used(mock, board, run, monkeypatch):
    assert "another program" in refused(run, f"device status --port {mock.port}")
    assert "no such port" in refused(run, "device status --port absent")
    assert "not a serial port" in refused(run, "device status --port file")

    mock.unplug()
    with pytest.raises(DeviceError, match="unplugged"):
        board.public_key()
    board.close()
    with pytest.raises(DeviceError, match="closed"):
        board.public_key()

    def deny(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial.serialposix, "os", SimpleNamespace(**vars(os) | {"open": deny}))
    assert "dialout" in refused(run, "device status --port file")


def test_silence_gets_advice(mock, run):
    mock.answer = lambda *_: b""
    assert "make flash" in refused(run, f"device sign file --port {mock.port} --timeout 0.1")


def test_the_host_asks_for_low_latency(mock, monkeypatch):
    asked = []
    monkeypatch.setattr(serial.Serial, "set_low_latency_mode", lambda _, on: asked.append(on))
    Device(Path(mock.port), timeout=PATIENCE).close()
    assert asked == [True]


def test_finding_the_port(monkeypatch):
    def among(*products):
        ports = [
            SimpleNamespace(device=f"tty{i}", vid=0x403, pid=0x6015, product=product)
            for i, product in enumerate(products)
        ]
        ports.append(SimpleNamespace(device="modem", vid=None, pid=None, product=None))
        monkeypatch.setattr(list_ports, "comports", lambda: ports)
        return find_port()

    monkeypatch.delenv("GLS254_PORT", raising=False)
    ulx3s = "ULX3S FPGA 85K v3.0.8"
    assert among("FT231X USB UART", None, ulx3s) == "tty2"
    for products, cause in [((), "US1"), ((None,), "if tty0 is one"), (2 * (ulx3s,), "tty0, tty1")]:
        with pytest.raises(DeviceError, match=cause):
            among(*products)
