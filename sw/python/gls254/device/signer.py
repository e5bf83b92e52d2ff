"""What a board does for its host."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Self

import gls254

from .errors import DeviceError, refusal
from .frames import MAX_PAYLOAD, Command, Flag, Reply, Status
from .link import DeviceStatus, Link, Silence
from .ports import BAUD, find_port

if TYPE_CHECKING:
    from typing_extensions import Buffer

HASH_NAME = "blake2s"
DIGEST_SIZE, KEY_SIZE, SIGNATURE_SIZE = 32, 32, 48
SEED_SIZE, MAX_SEED = 16, 32
MAX_TIMEOUT = 86_400


def _sized(what: str, data: Buffer, size: int) -> bytes:
    raw = bytes(memoryview(data))
    if len(raw) != size:
        raise ValueError(f"{what} has {size} bytes, not {len(raw)}")
    return raw


class Device:
    """A signer on a serial port, for one thread at a time. `cycles` is what the board's core spent
    in the library on the last result, and `last_status` is what is known without asking."""

    def __init__(
        self,
        port: str | os.PathLike[str] | None = None,
        *,
        timeout: float = 5.0,
        button_timeout: float = 60.0,
        baud: int = BAUD,
    ) -> None:
        if not (0 < timeout <= MAX_TIMEOUT and 0 < button_timeout <= MAX_TIMEOUT):
            raise ValueError(f"a timeout is above 0 and at most {MAX_TIMEOUT} seconds")
        self.port = find_port() if port is None else os.fspath(port)
        self.cycles = 0
        self._button_timeout = button_timeout
        self._public_key: gls254.PublicKey | None = None
        self._link = Link(self.port, baud, timeout)
        try:
            self.last_status = self._link.greet()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """The board keeps its key."""
        self._link.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _accept(self, reply: Reply, size: int) -> bytes:
        self.cycles = reply.cycles
        if reply.status != Status.OK:
            raise refusal(reply.status)
        if len(reply.payload) != size:
            raise DeviceError(f"the board answered with {len(reply.payload)} bytes, not {size}")
        return reply.payload

    def _ask(self, command: Command, payload: bytes = b"") -> Reply:
        return next(self._link.exchange(command, [payload]))[1]

    def _use_key(
        self, command: Command, payloads: Iterable[bytes]
    ) -> Iterator[tuple[bytes, Reply]]:
        """A second request would cancel the wait for the button, so then they go one by one."""
        if not self.last_status.waits_for_button:
            yield from self._link.exchange(command, payloads)
            return
        try:
            yield from self._link.exchange(
                command, payloads, window=1, timeout=self._button_timeout
            )
        except Silence:
            raise DeviceError(
                f"the button F1 was not pressed in {self._button_timeout:g} s"
            ) from None

    def status(self) -> DeviceStatus:
        self.last_status = self._link.greet()
        return self.last_status

    def load_key(self, key: gls254.PrivateKey, *, button: bool = False) -> gls254.PublicKey:
        """Replaces the board's key. With `button`, each use of it waits for a press of F1."""
        payload = key.private_bytes_raw() + bytes([Flag.BUTTON if button else 0])
        self._public_key = None
        derived = self._accept(self._ask(Command.LOAD, payload), KEY_SIZE)
        self.last_status = self.last_status._replace(has_key=True, waits_for_button=button)
        if derived != key.public_key().public_bytes_raw():
            raise DeviceError("the board derived a wrong public key; do not use it")
        self._public_key = key.public_key()
        return self._public_key

    def public_key(self) -> gls254.PublicKey:
        raw = self._accept(self._ask(Command.PUBLIC_KEY), KEY_SIZE)
        try:
            self._public_key = gls254.PublicKey.from_public_bytes(raw)
        except ValueError:
            raise DeviceError("the board gave a public key that is not valid") from None
        return self._public_key

    def sign_digest(self, digest: Buffer, *, seed: Buffer | None = None) -> bytes:
        """What PrivateKey.sign_prehashed("blake2s", digest, seed=seed) gives. The seed is random
        unless it is given, and b"" makes the signature deterministic."""
        return next(self.sign_digests([digest], seed=seed))

    def sign_digests(
        self, digests: Iterable[Buffer], *, seed: Buffer | None = None
    ) -> Iterator[bytes]:
        """The same for many, which it reads ahead. Each is verified before it is given out."""
        fixed = None if seed is None else bytes(memoryview(seed))
        if fixed is not None and len(fixed) > MAX_SEED:
            raise ValueError(f"a seed has at most {MAX_SEED} bytes, not {len(fixed)}")
        signer = self._public_key or self.public_key()
        payloads = (
            _sized("a digest", digest, DIGEST_SIZE)
            + (os.urandom(SEED_SIZE) if fixed is None else fixed)
            for digest in digests
        )
        for payload, reply in self._use_key(Command.SIGN, payloads):
            signature = self._accept(reply, SIGNATURE_SIZE)
            try:
                signer.verify_prehashed(signature, HASH_NAME, payload[:DIGEST_SIZE])
            except gls254.InvalidSignature:
                raise DeviceError(
                    "the board made a signature that does not verify. It was thrown away, "
                    "since a faulty signature can reveal the key"
                ) from None
            yield signature

    def verify_digest(self, key: gls254.PublicKey, signature: Buffer, digest: Buffer) -> None:
        """On the board. Raises InvalidSignature."""
        payload = key.public_bytes_raw() + _sized("a signature", signature, SIGNATURE_SIZE)
        reply = self._ask(Command.VERIFY, payload + _sized("a digest", digest, DIGEST_SIZE))
        if reply.status == Status.REJECTED:
            self.cycles = reply.cycles
            raise gls254.InvalidSignature("the board rejects the signature")
        self._accept(reply, 0)

    def exchange(self, peer: gls254.PublicKey) -> bytes:
        """The secret that the board's key shares with the peer."""
        _, reply = next(self._use_key(Command.ECDH, [peer.public_bytes_raw()]))
        return self._accept(reply, KEY_SIZE)

    def erase(self) -> None:
        self._public_key = None
        self._accept(self._ask(Command.ERASE), 0)
        self.last_status = self.last_status._replace(has_key=False, waits_for_button=False)

    def benchmark(self, line: str) -> Iterator[str]:
        """Gives a command line to the benchmark program, and yields the lines that it prints."""
        payload = line.encode()
        if len(payload) > MAX_PAYLOAD:
            raise ValueError(f"the benchmark takes {MAX_PAYLOAD} bytes, not {len(payload)}")
        self.status()
        text, last = b"", ""
        for _, reply in self._link.exchange(Command.BENCHMARK, [payload], attempts=1):
            if reply.status == Status.REJECTED:
                raise DeviceError(f"the benchmark stopped: {last.strip()!r}")
            if reply.status != Status.MORE:
                self._accept(reply, 0)
            *lines, text = (text + reply.payload).split(b"\n")
            for raw in lines:
                yield (last := raw.decode(errors="replace"))
