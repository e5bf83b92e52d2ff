"""Every backend against the real crrl, on seeded random inputs."""

import ctypes
import random

import pytest

from gls254.flow.peer import build_crrl
from vectors.answers import EDGE_SCALARS, flip
from vectors.model import R, little

ROUNDS = 1000


@pytest.fixture(scope="module")
def crrl(space):
    """crrl(name, size, inputs...) gives the status and output of peer_<name>."""
    dll = ctypes.CDLL(str(build_crrl(space) / "libpeer.so"))

    def call(name, size, *inputs):
        memory = ctypes.create_string_buffer(size + 32)
        out = (ctypes.c_char * size).from_buffer(memory, -ctypes.addressof(memory) % 32)
        arguments = [ctypes.c_size_t(x) if isinstance(x, int) else x for x in inputs]
        return getattr(dll, f"peer_{name}")(*([out] if size else []), *arguments), out

    return call


def scalar(rng):
    return little(rng.choice(EDGE_SCALARS) if rng.random() < 0.1 else rng.randrange(1, R))


def encoding(rng):
    """About half of these decode."""
    data = rng.randbytes(32)
    return (
        data
        if rng.random() < 0.1
        else bytes(b & 0x7F if i % 16 == 15 else b for i, b in enumerate(data))
    )


def message(rng):
    return rng.choice([b"", b"", b"sha256", b"blake2s"]), rng.randbytes(rng.randrange(200))


def test_keys_signatures_and_exchanges(lib, crrl, on_each_backend):
    for backend in on_each_backend:
        rng, outcomes = random.Random(backend), set()
        for _ in range(ROUNDS):
            secret, public = scalar(rng), lib.new(32)
            _, theirs = crrl("keypair", 192, public, secret)
            sk = lib.checked("private_key_decode", "private_key", secret)
            pk = lib.output("private_key_public", "public_key", sk)
            assert lib.output("public_key_encode", 32, pk).raw == public.raw

            (name, data), seed = message(rng), rng.randbytes(rng.choice([0, 0, 32, 77]))
            seeded, named = (seed, len(seed)), [name] if name else []
            call = "sign_prehashed_seeded" if name else "sign_seeded"
            signature = lib.checked(call, 48, sk, *seeded, *named, data, len(data)).raw
            assert signature == crrl("sign", 48, theirs, *seeded, name, data, len(data))[1].raw

            if rng.random() < 0.5:
                signature = flip(signature, rng.randrange(384))
            their_pk = crrl("public_key_decode", 160, public)[1]
            accepted = crrl("verify", 0, their_pk, signature, name, data, len(data))[0]
            verify = lib.verify_prehashed if name else lib.verify
            assert (verify(signature, pk, *named, data, len(data)) == 0) == accepted

            peer, key = encoding(rng), lib.new(32)
            ok, their_key = crrl("ecdh", 32, theirs, peer)
            assert (lib.ecdh(key, sk, peer) == 0, key.raw) == (ok, their_key.raw)
            outcomes.add((accepted, ok))
        assert len(outcomes) == 4


def test_group(lib, crrl, on_each_backend):
    def assert_same(ours, theirs):
        assert lib.checked("point_encode", 32, ours).raw == crrl("point_encode", 32, theirs)[1].raw

    for backend in on_each_backend:
        rng = random.Random(backend)
        for _ in range(ROUNDS):
            name, data = message(rng)
            call = (
                ["hash_to_curve_prehashed", "point", name] if name else ["hash_to_curve", "point"]
            )
            p, their_p = (
                lib.output(*call, data, len(data)),
                crrl("hash_to_curve", 128, name, data, len(data))[1],
            )
            assert_same(p, their_p)

            raw = scalar(rng)
            k = lib.checked("scalar_decode", "scalar", raw)
            assert_same(
                lib.output("point_mul", "point", p, k), crrl("point_mul", 128, their_p, raw)[1]
            )
            assert_same(
                lib.output("point_mul_generator", "point", k), crrl("point_mulgen", 128, raw)[1]
            )

            data, q = encoding(rng), lib.new("point")
            ok, their_q = crrl("point_decode", 128, data)
            assert (lib.point_decode(q, data) == 0) == ok
            if ok:
                assert_same(
                    lib.output("point_add", "point", p, q),
                    crrl("point_add", 128, their_p, their_q)[1],
                )
