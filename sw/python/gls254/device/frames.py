"""Frames as bytes on the line. docs/protocol.md describes them."""

from __future__ import annotations

import re
import struct
from binascii import crc32
from collections import deque
from enum import IntEnum, IntFlag
from typing import NamedTuple

VERSION = 1
MAX_PAYLOAD = 255
DELIMITER = b"\xff"

_ANY_DELIMITER = re.compile(rb"[\x80-\xff]")
_REPLY_HEADER = struct.Struct("<BBI")
_CHECKSUM_SIZE = 4
LONGEST_FRAME = ((_REPLY_HEADER.size + MAX_PAYLOAD + _CHECKSUM_SIZE) * 8 + 6) // 7 + 2


class Command(IntEnum):
    HELLO = 0
    LOAD = 1
    PUBLIC_KEY = 2
    SIGN = 3
    VERIFY = 4
    ECDH = 5
    ERASE = 6
    BENCHMARK = 7


class Status(IntEnum):
    OK = 0
    MORE = 1
    DAMAGED = 2
    OVERSIZED = 3
    UNKNOWN_COMMAND = 4
    BAD_ARGUMENT = 5
    NO_KEY = 6
    BAD_KEY = 7
    REJECTED = 8
    CANCELLED = 9
    FAULT = 10


class Flag(IntFlag):
    BUTTON = 1
    KEY = 2
    FAULT = 4


class Reply(NamedTuple):
    number: int
    status: int
    cycles: int = 0
    payload: bytes = b""


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECKSUM_SIZE, "little")


def encode(body: bytes) -> bytes:
    data = body + _checksum(body)
    value = int.from_bytes(data, "little")
    return DELIMITER + bytes([value >> i & 0x7F for i in range(0, 8 * len(data), 7)]) + DELIMITER


def request(number: int, command: int, payload: bytes = b"") -> bytes:
    return encode(bytes([number, command]) + payload)


def _decode(digits: bytes) -> Reply:
    value = 0
    for digit in reversed(digits):
        value = value << 7 | digit
    data = value.to_bytes(len(digits), "little")[: 7 * len(digits) // 8]
    body, checksum = data[:-_CHECKSUM_SIZE], data[-_CHECKSUM_SIZE:]
    if len(body) < _REPLY_HEADER.size or checksum != _checksum(body):
        return Reply(0, Status.DAMAGED)
    number, status, cycles = _REPLY_HEADER.unpack_from(body)
    return Reply(number, status, cycles, body[_REPLY_HEADER.size :])


class Decoder:
    """Turns bytes into replies. A damaged one looks like the board's word of a damaged request."""

    def __init__(self) -> None:
        self.replies: deque[Reply] = deque()
        self._unfinished = b""

    def feed(self, data: bytes) -> None:
        pieces = _ANY_DELIMITER.split(self._unfinished + data)
        *frames, self._unfinished = (piece[:LONGEST_FRAME] for piece in pieces)
        self.replies.extend(_decode(digits) for digits in frames if digits)
