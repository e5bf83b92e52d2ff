"""Requests and their replies, several at a time, over a line that may damage them."""

from __future__ import annotations

import os
import select
import struct
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import cycle
from typing import NamedTuple

from ..commands.console import printable
from . import frames
from .errors import DeviceError, refusal
from .frames import Command, Flag, Reply, Status
from .ports import open_port

WINDOW = 48  # as many signatures as a terminal's 4 KB of input hold
ATTEMPTS = 4
HELLO_INTERVAL = 1.0

_NONCE_SIZE = 8
_HELLO = struct.Struct("<BBHI")
_UNREADABLE = (Status.DAMAGED, Status.OVERSIZED)


class DeviceStatus(NamedTuple):
    backend: str
    clock_hz: int
    has_key: bool
    waits_for_button: bool
    faulty: bool


class Silence(DeviceError):
    """Nothing came in time."""


class Link:
    def __init__(self, name: str, baud: int, timeout: float) -> None:
        self.name, self.timeout = printable(name), timeout
        self._port = open_port(name, baud)
        self._decoder = frames.Decoder()
        self._numbers = cycle(range(1, 256))
        self._queue_size = 0
        # Whose replies the line may still bring: no one's (None), an exchange's, or a stranger's.
        self._owed_to: object = object()

    def close(self) -> None:
        if self._port.is_open:
            self._abandon()
            self._port.close()

    def _abandon(self) -> None:
        """Any byte stops the board's wait for its button, or its benchmark."""
        if self._owed_to is not None:
            with suppress(OSError):
                os.write(self._port.fileno(), frames.DELIMITER)

    def _silence(self, seconds: float) -> Silence:
        return Silence(
            f"{self.name} did not answer in {seconds:g} s. Unless LED 0 is lit, the signer is not "
            "loaded: run `make flash`. A simulated board needs a longer --timeout"
        )

    def _descriptor(self) -> int:
        if not self._port.is_open:
            raise DeviceError(f"{self.name} has been closed")
        return int(self._port.fileno())

    def _lost(self) -> DeviceError:
        return DeviceError(f"{self.name} has gone; was the board unplugged?")

    def _send(self, data: bytes) -> None:
        while data:
            if not select.select([], [self._descriptor()], [], self.timeout)[1]:
                raise self._silence(self.timeout)
            try:
                data = data[self._port.write(data) :]
            except OSError:
                raise self._lost() from None

    def _receive(self, deadline: float) -> Reply | None:
        while not self._decoder.replies:
            left = deadline - time.monotonic()
            if left < 0 or not select.select([self._descriptor()], [], [], left)[0]:
                return None
            try:
                self._decoder.feed(self._port.read(4096))
            except OSError:
                raise self._lost() from None
        return self._decoder.replies.popleft()

    def greet(self) -> DeviceStatus:
        """Drops all that is left of earlier requests, ours or a dead host's. The greeting is
        repeated, since the board's queue may be full of those."""
        self._owed_to = object()
        nonce, deadline = os.urandom(_NONCE_SIZE), time.monotonic() + self.timeout
        while (now := time.monotonic()) < deadline:
            self._send(frames.request(0, Command.HELLO, nonce))
            while reply := self._receive(min(now + HELLO_INTERVAL, deadline)):
                if reply.status == Status.OK and reply.payload.startswith(nonce):
                    return self._read_greeting(reply.payload[_NONCE_SIZE:])
        raise self._silence(self.timeout)

    def _read_greeting(self, answer: bytes) -> DeviceStatus:
        if len(answer) < _HELLO.size or answer[0] != frames.VERSION:
            raise DeviceError(
                f"{self.name} does not speak version {frames.VERSION} of the protocol; "
                "run `make flash` from the same release as this package"
            )
        _, flags, self._queue_size, clock_hz = _HELLO.unpack_from(answer)
        self._owed_to = None
        backend = printable(answer[_HELLO.size :].decode(errors="replace"))
        states = (bool(flags & flag) for flag in (Flag.KEY, Flag.BUTTON, Flag.FAULT))
        return DeviceStatus(backend, clock_hz, *states)

    def _reply_to(self, number: int, seconds: float) -> Reply | None:
        """None if the line has lost or damaged a frame."""
        deadline = time.monotonic() + seconds
        while reply := self._receive(deadline):
            if reply.status == Status.FAULT:
                raise refusal(reply.status)
            if (reply.number, reply.status) != (0, Status.OK):  # which is a repeated greeting
                return reply if reply.number == number and reply.status not in _UNREADABLE else None
        self._abandon()
        raise self._silence(seconds)

    def exchange(
        self,
        command: Command,
        payloads: Iterable[bytes],
        *,
        window: int = WINDOW,
        timeout: float | None = None,
        attempts: int = ATTEMPTS,
    ) -> Iterator[tuple[bytes, Reply]]:
        """Each payload with its reply, in order. Every command is safe to repeat, so after damage,
        or after another call has cut in, all that are unanswered are sent again."""
        unanswered: deque[tuple[int, bytes, bytes]] = deque()
        waiting, failures = iter(payloads), 0
        while True:
            while len(unanswered) < window and self._has_room(unanswered):
                if (payload := next(waiting, None)) is None:
                    break
                number = next(self._numbers)
                frame = frames.request(number, command, payload)
                self._claim(unanswered)
                unanswered.append((number, payload, frame))
                self._send(frame)
            if not unanswered:
                return

            self._claim(unanswered)
            number, payload, _ = unanswered[0]
            reply = self._reply_to(number, timeout or self.timeout)
            if reply is None:
                self._owed_to, failures = object(), failures + 1
                if failures == attempts:
                    raise DeviceError(f"frames on {self.name} get damaged; try another cable")
                continue
            failures = 0
            if reply.status != Status.MORE:
                unanswered.popleft()
                self._owed_to = unanswered or None
            yield payload, reply

    def _has_room(self, unanswered: deque[tuple[int, bytes, bytes]]) -> bool:
        """Whether the board's queue would hold one more of the longest requests."""
        used = sum(len(frame) for _, _, frame in unanswered)
        return not unanswered or used + frames.LONGEST_FRAME <= self._queue_size

    def _claim(self, unanswered: deque[tuple[int, bytes, bytes]]) -> None:
        """Makes sure that these, and no others, are the requests that the board will answer."""
        if self._owed_to is not unanswered:
            if self._owed_to is not None:
                self.greet()
            self._owed_to = unanswered
            self._send(b"".join(frame for _, _, frame in unanswered))
