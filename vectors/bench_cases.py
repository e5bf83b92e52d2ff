"""The inputs and answers that bench/cases.h describes, as C initialisers."""

from __future__ import annotations

from . import model
from .tables import NOTICE

KEYS, SIGNATURES, FEW, LONG_MESSAGE = 4, 128, 8, 1 << 16


def array(data: bytes) -> str:
    return "{" + ",".join(map(str, data)) + "}"


def message(index: int) -> bytes:
    return model.blake2s(bytes([index]))


def files() -> dict[str, str]:
    secrets = [model.integer(model.blake2s(b"key", bytes([i]))) % model.R for i in range(KEYS)]
    cases = ""
    for i, secret in enumerate(secrets):
        peer = secrets[(i + 1) % KEYS]
        fields = (
            model.little(secret),
            model.public_key(secret),
            model.sign(secret, message(i)),
            model.sign(secret, bytes(LONG_MESSAGE)),
            model.ecdh(secret, model.public_key(peer))[1],
            model.public_key(secret * peer),
            bytes(model.hash_to_curve(message(i))),
        )
        cases += "{" + ",\n ".join(map(array, fields)) + "},\n"
    lines = [array(model.sign(secrets[i % KEYS], message(i))) + ",\n" for i in range(SIGNATURES)]
    signatures = "".join([*lines[:FEW], "#ifndef FEW_SIGNATURES\n", *lines[FEW:], "#endif\n"])
    return {"bench/cases.inc": NOTICE + cases, "bench/signatures.inc": NOTICE + signatures}
