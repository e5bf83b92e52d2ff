"""A plain model of Ed25519 and X25519 (RFC 8032 and RFC 7748), for the peers' answers."""

from __future__ import annotations

from hashlib import sha512

from vectors.model import integer, little

P = 2**255 - 19
R = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P
G = (0x216936D3CD6E53FEC0A4E231FDD6DC5C692CC7609525A7B2C9562D608F25D51A, 4 * pow(5, -1, P) % P, 1)

Projective = tuple[int, int, int]


def add(p: Projective, q: Projective) -> Projective:
    xx, yy, zz = (a * b % P for a, b in zip(p, q, strict=True))
    plus, minus = ((zz * zz + sign * D * xx * yy) % P for sign in (1, -1))
    x = (p[0] * q[1] + p[1] * q[0]) * zz * minus
    return x % P, (yy + xx) * zz * plus % P, plus * minus % P


def multiple(k: int) -> tuple[int, int]:
    """k*G, in affine coordinates."""
    p = (0, 1, 1)
    for bit in f"{k:b}":
        p = add(add(p, p), G) if bit == "1" else add(p, p)
    inverse = pow(p[2], -1, P)
    return p[0] * inverse % P, p[1] * inverse % P


def edwards(k: int) -> bytes:
    x, y = multiple(k)
    return little(y | (x & 1) << 255)


def montgomery(k: int) -> bytes:
    y = multiple(k)[1]
    return little((1 + y) * pow(1 - y, -1, P) % P)


def clamp(k: int) -> int:
    return k & (2**254 - 8) | 2**254


def sign(seed: bytes, message: bytes) -> tuple[bytes, bytes]:
    """The public key and the signature."""
    expanded = sha512(seed).digest()
    secret, nonce = clamp(integer(expanded[:32])), integer(sha512(expanded[32:] + message).digest())
    public, commitment = edwards(secret), edwards(nonce % R)
    challenge = integer(sha512(commitment + public + message).digest())
    return public, commitment + little((nonce + challenge * secret) % R)
