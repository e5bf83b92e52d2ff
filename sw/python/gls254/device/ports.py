"""Finding and opening the board's serial port."""

from __future__ import annotations

import errno
import os
from contextlib import suppress

import serial
from serial.tools import list_ports

from ..commands.console import printable
from .errors import DeviceError

BAUD = 1_000_000
PORT_VARIABLE = "GLS254_PORT"
FT231X = (0x0403, 0x6015)

_NAME_IT = f"with --port or {PORT_VARIABLE}"
_IN_USE = "another program is using it"
_ADVICE = {
    errno.EACCES: (
        "you may not use it. Join its group, on Debian and Ubuntu with "
        "`sudo usermod -aG dialout $USER`, and log in again"
    ),
    errno.EAGAIN: _IN_USE,
    errno.EBUSY: _IN_USE,
    errno.ENOENT: "there is no such port; is the board plugged in?",
}


def find_port() -> str:
    """The port that the environment names, or else that of the only ULX3S. Other devices have the
    same USB bridge, so nothing is sent to one that does not call itself a ULX3S."""
    if named := os.environ.get(PORT_VARIABLE):
        return named
    bridges = [port for port in list_ports.comports() if (port.vid, port.pid) == FT231X]
    boards = [port for port in bridges if "ULX3S" in (port.product or "").upper()]
    if len(boards) == 1:
        return str(boards[0].device)

    names = ", ".join(sorted(printable(port.device) for port in boards or bridges))
    if boards:
        raise DeviceError(f"there are several boards ({names}); choose one {_NAME_IT}")
    if bridges:
        raise DeviceError(f"no port calls itself a ULX3S; if {names} is one, name it {_NAME_IT}")
    raise DeviceError(
        "no ULX3S was found. Connect its socket US1 with a cable that carries data, or name its "
        f"port {_NAME_IT}. Without a board, `make demo` uses the simulated one"
    )


def open_port(name: str, baud: int) -> serial.Serial:
    try:
        port = serial.Serial(name, baud, timeout=0, write_timeout=0, exclusive=True)
    except serial.SerialException as error:
        reason = _ADVICE.get(error.errno) or (
            os.strerror(error.errno) if error.errno else "it is not a serial port"
        )
        raise DeviceError(f"{printable(name)}: {reason}") from None

    # This cuts the bridge's delay from 16 ms to 1. Not every system or port has it.
    with suppress(ValueError, NotImplementedError):
        port.set_low_latency_mode(True)
    return port
