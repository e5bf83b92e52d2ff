"""A shell on a Linux board: this machine's, or another's over ssh."""

from __future__ import annotations

import os
import select
import shlex
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from ..reports.terminal import plain
from ..workspace import FlowError, progress

SSH_FAILED = 255
SSH_OPTIONS = ("BatchMode=yes", "ConnectTimeout=10", "ServerAliveInterval=10")
START = "gls254-starts-here"  # a login script may print before it

ADVICE = {
    "Permission denied (": "ssh must log in without a password: run ssh-copy-id first",
    "Host key verification failed": "log in once with ssh, and check the host's key",
}


def timed_lines(stream: IO[bytes], timeout: float, who: str) -> Iterator[str]:
    """Whole lines only, until the stream ends."""
    rest = b""
    while select.select([stream], [], [], timeout)[0]:
        data = os.read(stream.fileno(), 1 << 16)
        if not data:
            return
        *lines, rest = (rest + data).split(b"\n")
        yield from (line.decode(errors="replace") for line in lines)
    raise FlowError(f"{who} has said nothing for {timeout} seconds (see --timeout)")


@dataclass(frozen=True)
class Shell:
    host: str  # as ssh takes it, or empty for this machine
    timeout: float
    config: str = ""

    def __post_init__(self) -> None:
        if self.host.startswith("-") or not self.host.isprintable() or " " in self.host:
            raise FlowError(f"{self.host!r} is not a host; give NAME, USER@NAME or ssh://NAME:PORT")

    def __str__(self) -> str:
        return self.host or "this machine"

    def _command(self, script: str) -> list[str]:
        words = ["sh", "-c", f"echo; echo {START}; {script}"]
        if not self.host:
            return words
        options = [f"-o{option}" for option in SSH_OPTIONS]
        options += ["-F", self.config] if self.config else []
        return ["ssh", "-T", *options, "--", self.host, shlex.join(words)]

    def _failure(self, status: int, started: bool, errors: str) -> FlowError:
        cause = "; ".join(map(plain, filter(None, errors.splitlines()[-5:])))
        if self.host and status == SSH_FAILED:
            advice = "".join(f" ({text})" for sign, text in ADVICE.items() if sign in errors)
            problem = f"the program on {self}, or the link, died" if started else None
            return FlowError(f"{problem or f'cannot reach {self}'}: {cause or 'ssh quit'}{advice}")
        number = -status if status < 0 else status - 128  # as a shell in between reports a signal
        ending = signal.strsignal(number) if 0 < number < signal.NSIG else f"status {status}"
        return FlowError(f"the program on {self} ended with {ending}" + (cause and f": {cause}"))

    def lines(self, script: str, stdin: Path = Path(os.devnull)) -> Iterator[str]:
        command, started = self._command(script), False
        with tempfile.TemporaryFile() as errors, stdin.open("rb") as source:
            try:
                process = subprocess.Popen(
                    command, stdin=source, stdout=subprocess.PIPE, stderr=errors
                )
            except FileNotFoundError:
                raise FlowError(f"{command[0]} is not installed") from None
            with process:
                assert process.stdout
                try:
                    for line in timed_lines(process.stdout, self.timeout, str(self)):
                        if started:
                            yield line
                        started |= line == START
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(self.timeout)
                finally:
                    process.kill()
            if process.returncode != 0:
                errors.seek(0)
                text = errors.read().decode(errors="replace")
                raise self._failure(process.returncode, started, text)

    def execute(self, words: Sequence[str]) -> Iterator[str]:
        return self.lines(f"exec {shlex.join(words)}")

    @contextmanager
    def copy_of(self, program: Path) -> Iterator[str]:
        """Where this machine can run the program. Nothing stays there, if it can be reached."""
        if not self.host:
            yield str(program)
            return
        script = (
            'f=$(mktemp "${TMPDIR:-/tmp}/gls254-bench.XXXXXX") && '
            '{ cat >"$f" && chmod u+x "$f" && echo "$f" || { rm -f "$f"; exit 1; }; }'
        )
        with progress(f"Copying the program to {self}"):
            *_, path = "", *self.lines(script, program)
        if not path:
            raise FlowError(f"{self} took no copy of the program; does the account have a shell?")
        try:
            yield path
        finally:
            with suppress(FlowError):
                list(Shell(self.host, 15, self.config).execute(["rm", "-f", "--", path]))
