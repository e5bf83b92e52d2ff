"""The inputs and answers that bench/cases.h describes, as C arrays."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from . import model
from .model import Field
from .tables import NOTICE

KEYS, SIGNATURES = 4, 8
LENGTHS = (0, 256, 1 << 10, 1 << 13, 1 << 16, 1 << 20)

# As in bench/raw/field.h: the length of each chain, and a link of it.
CHAINS: tuple[tuple[int, Callable[[Field, Field], Field]], ...] = (
    (1000, lambda a, b: Field(model.mul127(a.x0, b.x0), a.x1)),
    (1000, lambda a, _: Field(model.mul127(a.x0, a.x0), a.x1)),
    (1000, lambda a, b: a * b),
    (1000, lambda a, _: a * a),
    (25, lambda a, _: model.ONE / a),
)


def array(data: bytes) -> str:
    return "{" + ",".join(map(str, data)) + "}"


def message(index: int) -> bytes:
    return model.blake2s(bytes([index]))


def raw(p: model.Point) -> bytes:
    """The form of bench/raw/raw_ecdh.h."""
    return bytes(p.X / p.Z) + bytes(p.S / (p.Z * p.Z))


def chain(length: int, link: Callable[[Field, Field], Field], *secrets: int) -> bytes:
    a, b = (Field(n % 2**127, n >> 128) for n in secrets)
    for _ in range(length):
        a = link(a, b)
    return bytes(a)


def definition(name: str, values: Iterable[bytes]) -> str:
    rows = list(values)
    lines = "".join(f"{array(row)},\n" for row in rows)
    return f"const uint8_t known_{name}[{len(rows)}][{len(rows[0])}] = {{\n{lines}}};\n"


def files() -> dict[str, str]:
    secrets = [model.integer(model.blake2s(b"key", bytes([i]))) % model.R for i in range(KEYS)]
    pairs = list(zip(secrets, secrets[1:] + secrets[:1], strict=True))
    messages = [message(i) for i in range(SIGNATURES)]
    public = {secret: model.public_key(secret) for secret in secrets}
    products = [secret * peer % model.R * model.G for secret, peer in pairs]
    arrays: dict[str, Iterable[bytes]] = {
        "secrets": map(model.little, secrets),
        "publics": public.values(),
        "signatures": (model.sign(secrets[i % KEYS], text) for i, text in enumerate(messages)),
        "shared": (model.ecdh(secret, public[peer])[1] for secret, peer in pairs),
        "products": map(bytes, products),
        "raw_products": map(raw, products),
        "hashed": (bytes(model.hash_to_curve(text)) for text in messages[:KEYS]),
        "batch_signatures": (model.sign(secrets[0], text) for text in messages),
        "batch_shared": (model.ecdh(secrets[0], peer)[1] for peer in public.values()),
        "long_signatures": (model.sign(secrets[0], bytes(length)) for length in LENGTHS),
        "field": (chain(*kind, *pair) for kind in CHAINS for pair in pairs),
    }
    return {"bench/cases.inc": NOTICE + "".join(definition(*each) for each in arrays.items())}
