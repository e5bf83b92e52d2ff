"""Reading files, pipes and standard input."""

from __future__ import annotations

import os
import select
import stat
from collections.abc import Callable, Iterable

from ..formats import MAX_FILE_SIZE
from .console import STANDARD, CommandError, failure, shown
from .progress import Progress

CHUNK_SIZE = 1 << 18  # stays in the cache between the read and the hash

Identity = tuple[int, int]


def identity(status: os.stat_result) -> Identity:
    """Equal for all names and links of one file."""
    return status.st_dev, status.st_ino


def status_of(name: str) -> os.stat_result:
    """Fails unless there is something of this name to read."""
    try:
        status = os.stat(0 if name == STANDARD else name)
    except OSError as error:
        raise failure(shown(name), error) from None
    if stat.S_ISDIR(status.st_mode):
        raise CommandError(f"{shown(name)} is a directory; name the files in it")
    return status


def claim(names: Iterable[str | None]) -> dict[Identity, str]:
    """All that a command will read, which no output may replace. A stream is read only once."""
    claimed: dict[Identity, str] = {}
    streams: set[Identity] = set()
    for name in filter(None, names):
        try:
            status = status_of(name)
        except CommandError:
            continue  # reported when its turn comes, so that the other files are still done
        if name == STANDARD or stat.S_ISFIFO(status.st_mode):
            if identity(status) in streams:
                raise CommandError(f"{shown(name)} is given twice, but can be read only once")
            streams.add(identity(status))
        claimed[identity(status)] = name
    return claimed


def is_stream(name: str) -> bool:
    """Whether the name has no folder where a signature could lie beside it."""
    return name == STANDARD or os.path.dirname(name) in ("/dev", "/dev/fd", "/proc/self/fd")


def _with_open(name: str, read: Callable[[int], bytes]) -> bytes:
    status_of(name)
    try:
        with open(0 if name == STANDARD else name, "rb", 0, closefd=name != STANDARD) as file:
            return read(file.fileno())
    except OSError as error:
        raise failure(shown(name), error) from None


def _read_into(descriptor: int, buffer: memoryview) -> int:
    """Gives 0 only at the end, even if our parent has left the pipe non-blocking."""
    while True:
        try:
            return os.readv(descriptor, [buffer])
        except BlockingIOError:
            select.select([descriptor], [], [])


def read_small(name: str) -> bytes:
    """The whole of a short file. Of a longer one, one byte more than MAX_FILE_SIZE."""

    def read(descriptor: int) -> bytes:
        buffer, size = memoryview(bytearray(MAX_FILE_SIZE + 1)), 0
        while size < len(buffer) and (count := _read_into(descriptor, buffer[size:])):
            size += count
        return bytes(buffer[:size])

    return _with_open(name, read)


def digest_of(name: str, *, quiet: bool = False) -> bytes:
    """The BLAKE2s of a file of any size, which is read once and must not change meanwhile."""
    from .. import Blake2s  # noqa: PLC0415 - `gls254 report` runs where the binding is not built

    def read(descriptor: int) -> bytes:
        first = os.fstat(descriptor)
        regular = stat.S_ISREG(first.st_mode)
        wanted = not quiet and not os.isatty(descriptor)
        progress = Progress(shown(name), first.st_size if regular else 0, wanted=wanted)
        hasher, buffer, done = Blake2s(), memoryview(bytearray(CHUNK_SIZE)), 0
        try:
            while True:
                count = _read_into(descriptor, buffer)
                now = os.fstat(descriptor)
                if regular and (now.st_size, now.st_mtime_ns) != (first.st_size, first.st_mtime_ns):
                    raise CommandError(f"{shown(name)} changed while it was being read")
                if not count:
                    return hasher.digest()
                hasher.update(buffer[:count])
                done += count
                progress.update(done)
        finally:
            progress.clear()

    return _with_open(name, read)
