"""The inputs that each curve is given. Those that share a name must give the same point."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator

from gls254.flow.workspace import FlowError
from vectors import model
from vectors.model import integer, little

from . import curve25519
from .parameters import COORDINATE_BITS, Curve, Point
from .runner import Case


def known_cases(curve: Curve) -> Iterator[Case]:
    """Each answer as it stands. Two multiples of G also make a case on another point than G."""
    r, chance = curve.r, random.Random(curve.name)
    for answer in curve.answers:
        yield Case(answer.name, "mul", answer.scalar, 1, answer.point, answer.product)
    multiples = [answer for answer in curve.answers if answer.point == curve.generator]
    for base, answer in zip(multiples[-1:] + multiples, multiples, strict=False):
        s, name = answer.scalar, f"{answer.name} from {base.name}"
        try:
            quotient = s * pow(base.scalar, -1, r) % r
        except ValueError:
            raise FlowError(f"{curve.name!r}: r is not prime") from None
        yield Case(answer.name, "mulgen", s, 1, curve.generator, answer.product)
        yield Case(name, "mul", quotient, 1, base.product, answer.product)
        second = chance.randrange(1, r)
        if first := (s - second * base.scalar) % r:
            yield Case(name, "mul_double", first, second, base.product, answer.product)


def three_ways(
    name: str, r: int, log: int, point: Point, k: int, second: int, answer: Point | None = None
) -> Iterator[Case]:
    """k*G by each operation, given that `point` is log*G."""
    yield Case(name, "mul", k * pow(log, -1, r) % r, 1, point, answer)
    yield Case(name, "mulgen", k, 1, point, answer)
    yield Case(name, "mul_double", (k - second * log) % r, second, point, answer)


def packed(data: bytes) -> Point:
    y, x = divmod(integer(data), 1 << COORDINATE_BITS)
    return x, y


def signature_cases(
    name: str, secret: bytes, public: bytes, message: int, signature: bytes
) -> Iterator[Case]:
    yield Case(
        name + " signed", "sign", message, 1, (integer(secret), integer(public)), packed(signature)
    )
    yield Case(name + " verified", "verify", message, 1, packed(public), (1, 0), signature)


def gls254_cases(name: str, chance: random.Random) -> Iterator[Case]:
    log, k, second = (chance.randrange(1, model.R) for _ in range(3))
    public, answer = model.public_key(log), packed(model.public_key(k))
    yield from three_ways(name, model.R, log, packed(public), k, second, answer)
    yield from signature_cases(name, little(log), public, k, model.sign(log, little(k)))


def ed25519_cases(name: str, chance: random.Random) -> Iterator[Case]:
    log, k, second = (chance.randrange(1, curve25519.R) for _ in range(3))
    point, answer = (packed(curve25519.edwards(scalar)) for scalar in (log, k))
    yield from three_ways(name, curve25519.R, log, point, k, second, answer)
    public, signature = curve25519.sign(little(log), little(k))
    yield from signature_cases(name, little(log), public, k, signature)


def x25519_cases(name: str, chance: random.Random) -> Iterator[Case]:
    log, k = (chance.randrange(1, curve25519.R) for _ in range(2))
    product = log * curve25519.clamp(k) % curve25519.R
    point, answer = (packed(curve25519.montgomery(scalar)) for scalar in (log, product))
    yield Case(name, "mul", k, 1, point, answer)
    yield Case(name, "mulgen", k, 1, point, packed(curve25519.montgomery(curve25519.clamp(k))))


# Their points are encodings, and their answers come from models.
LIBRARIES: dict[str, Callable[[str, random.Random], Iterator[Case]]] = {
    "gls254": gls254_cases,
    "Ed25519": ed25519_cases,
    "X25519": x25519_cases,
}


def random_cases(name: str, curves: dict[str, Curve], count: int) -> list[list[Case]]:
    """`count` times a case for each operation."""
    chance = random.Random(name)
    labels = [f"random[{index}]" for index in range(count)]
    if name in LIBRARIES:
        return [list(LIBRARIES[name](label, chance)) for label in labels]
    r, base = curves[name].r, curves[name].answers[-1]
    scalars = [(chance.randrange(1, r), chance.randrange(1, r)) for _ in labels]
    return [
        list(three_ways(label, r, base.scalar, base.product, *pair))
        for label, pair in zip(labels, scalars, strict=True)
    ]
