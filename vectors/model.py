"""GLS254 as plain arithmetic: the specification that the C library is tested against.

The curve and formulas are from T. Pornin, IACR ePrint 2023/1688, and the bytes are those of
crrl 0.9.0. This code is slow and not constant-time: never give it a real key.
"""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import accumulate
from operator import add

# GF(2^127) = GF(2)[z] / (z^127 + z^63 + 1). Bit i of an integer is the coefficient of z^i.


LOW_BITS = int.from_bytes(b"\1" * 256)
DIGIT_ZEROS = int.from_bytes(b"0" * 256)


def spaced(a: int) -> int:
    """Bit i of a, moved to bit 8i."""
    return int.from_bytes(bin(a)[2:].encode()) & LOW_BITS


def clmul(a: int, b: int) -> int:
    """The product of two binary polynomials of up to 128 bits.

    With a byte for each coefficient, an integer product has no carry from one to the next.
    """
    assert (a | b) >> 128 == 0
    if a == b:  # a square has bit i at 2i
        return int(bin(a)[2:], 4)
    if min(a, b) < 2:
        return a * b
    return int((spaced(a) * spaced(b) & LOW_BITS | DIGIT_ZEROS).to_bytes(256), 2)


def mul127(a: int, b: int) -> int:
    product = clmul(a, b)
    while high := product >> 127:
        product ^= high << 127 ^ high << 63 ^ high
    return product


def frobenius127(a: int, count: int) -> int:
    """a squared `count` times."""
    for _ in range(count):
        a = mul127(a, a)
    return a


def inverse127(a: int) -> int:
    """a^(2^127 - 2), which is 1/a, and 0 for 0."""
    result = 1
    for _ in range(126):
        a = mul127(a, a)
        result = mul127(result, a)
    return result


def half_trace127(a: int) -> int:
    """An h with h^2 + h = a + Tr(a). The trace of an element of GF(2^127) is its bit 0."""
    result = a
    for _ in range(63):
        result = frobenius127(result, 2) ^ a
    return result


@dataclass(frozen=True)
class Field:
    """x0 + u*x1 in GF(2^254) = GF(2^127)[u] / (u^2 + u + 1)."""

    x0: int
    x1: int = 0

    def __add__(self, other: Field) -> Field:
        return Field(self.x0 ^ other.x0, self.x1 ^ other.x1)

    def __mul__(self, other: Field) -> Field:
        low, high = mul127(self.x0, other.x0), mul127(self.x1, other.x1)
        return Field(low ^ high, low ^ mul127(self.x0 ^ self.x1, other.x0 ^ other.x1))

    def __truediv__(self, other: Field) -> Field:
        """Division, in which 1/0 is 0."""
        norm = other * other.conjugate()
        return self * other.conjugate() * Field(inverse127(norm.x0))

    def conjugate(self) -> Field:
        return Field(self.x0 ^ self.x1, self.x1)

    def sqrt(self) -> Field:
        return Field(frobenius127(self.x0 ^ self.x1, 126), frobenius127(self.x1, 126))

    def trace(self) -> int:
        return self.x1 & 1

    def qsolve(self) -> Field:
        """An x with x^2 + x = self + u*Tr(self). The other one is x + 1."""
        x1 = half_trace127(self.x1)
        x1 ^= (x1 ^ self.x0) & 1
        return Field(half_trace127(self.x0 ^ mul127(x1, x1)), x1)

    def __bytes__(self) -> bytes:
        return little(self.x0, 16) + little(self.x1, 16)


def little(value: int, size: int = 32) -> bytes:
    return value.to_bytes(size, "little")


def integer(data: bytes) -> int:
    return int.from_bytes(data, "little")


# The group: points of s^2 + x*s = (x^2 + A*x + B)^2 with Tr(x) = 0. Its order R is prime.

ZERO, ONE, A = Field(0), Field(1), Field(0, 1)
SQRT_B = Field(1 | 1 << 27)
B = SQRT_B * SQRT_B
E, F = 0x3FFFFFFFFFFFFFFF639973CF3FA56696, 0x40000000000000009C668C30C05A9969
R = E * E + F * F
MU = E * pow(F, -1, R) % R  # a square root of -1


@dataclass(frozen=True, eq=False)
class Point:
    """x = SQRT_B*X/Z and s = SQRT_B*S/Z^2, with T = X*Z. Compare points by their encodings."""

    X: Field
    S: Field
    Z: Field
    T: Field

    def __add__(self, other: Point) -> Point:
        """The complete addition: it holds for equal, opposite and neutral operands too."""
        xx, ss, zz = self.X * other.X, self.S * other.S, self.Z * other.Z
        d = (self.S + self.T) * (other.S + other.T)
        e = (A + ONE) * (self.T * other.T)
        f, g = xx * xx, zz * zz
        x, z = d + ss, (f + g) * SQRT_B
        return Point(x, (g * (ss + e) + f * (d + e)) * SQRT_B, z, x * z)

    def __neg__(self) -> Point:
        return Point(self.X, self.S + self.T, self.Z, self.T)

    def __rmul__(self, scalar: int) -> Point:
        """Adds up the terms of each hexadecimal digit d, and takes that sum d times."""
        sums = [NEUTRAL] * 16
        for position, digit in enumerate(reversed(f"{scalar % R:x}")):
            sums[int(digit, 16)] += shifted(self, position)
        return reduce(add, accumulate(reversed(sums[1:])))

    def endomorphism(self) -> Point:
        """MU * self."""
        x, s, z, t = (c.conjugate() for c in (self.X, self.S, self.Z, self.T))
        return Point(x, s + (A + ONE) * t, z, t)

    def __bytes__(self) -> bytes:
        return bytes((self.S / self.T).sqrt())


@lru_cache(maxsize=4096)
def shifted(p: Point, position: int) -> Point:
    """16^position * p. The cache spares the doublings of a point that is used again, as G is."""
    if position:
        p = shifted(p, position - 1)
        for _ in range(4):
            p += p
    return p


NEUTRAL = Point(ZERO, SQRT_B, ONE, ZERO)
_GX = Field(0x657CB9F79AE29894B6412F20326B8675, 0x14C6F62CB2E3915E3932450FF66DD010)
_GS = Field(0x763522ADA04300F15FADCA04023DC896, 0x4F69A66A2381CA6D206E4C1E9E07345A)
G = Point(_GX, _GS, ONE, _GX)


def decode(data: bytes) -> Point | None:
    """The point that these 32 bytes encode, if there is one."""
    if (data[15] | data[31]) & 0x80:
        return None
    w = Field(integer(data[:16]), integer(data[16:]))
    if w == ZERO:
        return NEUTRAL
    d = w * w + w + A
    t = B / (d * d)
    if t.trace():
        return None
    x = d * t.qsolve()
    if x.trace():
        x += d
    return Point(x, SQRT_B * x * w * w, SQRT_B, SQRT_B * x)


def split(k: int) -> tuple[int, int]:
    """(k0, k1) with k = k0 + MU*k1 modulo R, both below 2^126 in size."""
    c, d = (k * F + R // 2) // R, (k * E + R // 2) // R
    return k - d * E - c * F, d * F - c * E


# The protocols. A private key is an integer in 1..R-1. An empty hash name means raw data.


def blake2s(*parts: bytes) -> bytes:
    return hashlib.blake2s(b"".join(parts)).digest()


def prepare(hash_name: str, data: bytes) -> bytes:
    return b"H" + hash_name.encode() + b"\0" + data if hash_name else b"R" + data


@cache
def public_key(secret: int) -> bytes:
    return bytes(secret * G)


def decode_public_key(public: bytes) -> Point | None:
    return decode(public) if any(public) else None


def challenge_scalar(challenge: bytes) -> int:
    return integer(challenge[:8]) + MU * integer(challenge[8:])


def sign(secret: int, data: bytes, hash_name: str = "", seed: bytes = b"") -> bytes:
    public, message = public_key(secret), prepare(hash_name, data)
    k = integer(blake2s(little(secret), public, little(len(seed), 8), seed, message))
    challenge = blake2s(bytes(k * G), public, message)[:16]
    return challenge + little((k + challenge_scalar(challenge) * secret) % R)


def verify(public: bytes, signature: bytes, data: bytes, hash_name: str = "") -> bool:
    q, challenge, s = decode_public_key(public), signature[:16], integer(signature[16:])
    if q is None or s >= R:
        return False
    commitment = s * G + -(challenge_scalar(challenge) * q)
    return blake2s(bytes(commitment), public, prepare(hash_name, data))[:16] == challenge


def ecdh(secret: int, peer: bytes) -> tuple[bool, bytes]:
    """Whether the peer's key is valid, and the shared key. A bad peer gets a key too."""
    q, keys = decode_public_key(peer), sorted([public_key(secret), peer])
    if q is None:
        return False, blake2s(*keys, b"F", little(secret))
    return True, blake2s(*keys, b"S", bytes(secret * q))


def map_to_curve(h: bytes) -> Point:
    c = Field(integer(h[:16]) % 2**127, integer(h[16:]) % 2**127 & ~2 | 1)
    z2 = Field(4)
    m = next(m for m in (c, c + z2, c + c * c / z2) if (B / m).trace() == 0)
    w = m.sqrt().qsolve()
    point = decode(bytes(Field(w.x0 & ~1 | h[16] & 1, w.x1)))
    assert point is not None
    return point


def hash_to_curve(data: bytes, hash_name: str = "") -> Point:
    message = prepare(hash_name, data)
    return map_to_curve(blake2s(b"\1", message)) + map_to_curve(blake2s(b"\2", message))
