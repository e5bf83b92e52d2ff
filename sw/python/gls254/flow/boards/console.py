"""The serial port of bench/stm32/main.c."""

from __future__ import annotations

import errno
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import serial
from serial.tools.list_ports import comports

from ..reports.terminal import plain
from ..workspace import FlowError

BAUD, BOOT_SECONDS, POLL_SECONDS = 115200, 20, 0.25
LONGEST_LINE = 1024
PROMPT = "ready"
ST_LINK = 0x0483  # the maker's number. The Discovery's probe has a port that leads nowhere.

ADVICE = {
    errno.ENOENT: "there is no such port; is the serial adapter plugged in?",
    errno.EACCES: "you may not use it; join the group dialout, and log in again",
    errno.EBUSY: "another program has it open; close that, and try again",
}
ADVICE[errno.EAGAIN] = ADVICE[errno.EBUSY]


def choose_port(given: str) -> str:
    """The one that was given, or else the only USB adapter."""
    if given:
        return given
    found = sorted(str(port.device) for port in comports() if port.vid not in (None, ST_LINK))
    if len(found) != 1:
        seen = f"there are several: {', '.join(found)}" if found else "no USB adapter was found"
        raise FlowError(f"name the board's serial port with PORT=... (--port); {seen}")
    return found[0]


@dataclass
class Console:
    port: serial.Serial
    name: str
    timeout: float

    def _line(self, seconds: float) -> str | None:
        line, deadline = b"", time.monotonic() + seconds
        while not line.endswith(b"\n") and len(line) < LONGEST_LINE:
            if time.monotonic() > deadline:
                return None
            line += self.port.read_until(size=LONGEST_LINE)
        return line.decode(errors="replace").strip()

    def wait_until_ready(self) -> None:
        """An empty line gets the prompt again. Whatever came before is dropped."""
        seconds = min(BOOT_SECONDS, self.timeout)
        deadline, heard = time.monotonic() + seconds, False
        self.port.reset_input_buffer()
        while time.monotonic() < deadline:
            self.port.write(b"\n")
            line = self._line(POLL_SECONDS)
            if line == PROMPT:
                return
            heard |= line is not None
        raise FlowError(
            f"the board on {self.name} talks, but not as the benchmark at rest; press its reset"
            if heard
            else f"no answer on {self.name} in {seconds} seconds; check that the adapter's RX is "
            "on the board's TX and its TX on the board's RX, and that their grounds are joined"
        )

    def ask(self, words: Sequence[str]) -> Iterator[str]:
        """The board's port holds one character, so it must have stopped talking before it is told.
        Each answer ends with the prompt."""
        while self._line(POLL_SECONDS) == PROMPT:
            continue
        self.port.write(" ".join(words).encode() + b"\n")
        started = finished = False
        while (line := self._line(self.timeout)) is not None:
            if line != PROMPT:
                started, finished = True, line == "done"
                yield line
            elif finished:
                return
            elif started:
                raise FlowError("the board was reset half-way; check its power")
        raise FlowError(f"the board has said nothing for {self.timeout} seconds (see --timeout)")


@contextmanager
def console(port: str, timeout: float) -> Iterator[Console]:
    name = plain(port)
    try:
        link = serial.Serial(
            port, BAUD, timeout=POLL_SECONDS, write_timeout=timeout, exclusive=True
        )
    except serial.SerialException as error:
        raise FlowError(f"{name}: {ADVICE.get(error.errno or 0, plain(str(error)))}") from None
    with link:
        try:
            yield Console(link, name, timeout)
        except serial.SerialException as error:
            raise FlowError(f"{name} was lost: {plain(str(error))}") from None
