"""The model against crrl's answers, and the generated files against the model."""

import json

import pytest

from vectors import generate, model
from vectors.model import G, integer, little

ANSWERS = json.loads((generate.ROOT / "vectors/gls254-interop.json").read_bytes())
TEXT = ("hash_name", "why", "valid", "ok")


CHECKS = {
    "keypair": lambda c: model.public_key(integer(c["secret"])) == c["public"],
    "sign": lambda c: (
        model.sign(integer(c["secret"]), c["message"], c["hash_name"], c["seed"]) == c["signature"]
    ),
    "verify": lambda c: (
        model.verify(c["public"], c["signature"], c["message"], c["hash_name"]) == c["valid"]
    ),
    "ecdh": lambda c: model.ecdh(integer(c["secret"]), c["peer"]) == (c["ok"], c["key"]),
    "decode": lambda c: (model.decode(c["point"]) is not None) == c["valid"],
    "secret_decode": lambda c: (0 < integer(c["secret"]) < model.R) == c["valid"],
    "add": lambda c: bytes(model.decode(c["a"]) + model.decode(c["b"])) == c["sum"],
    "mul": lambda c: bytes(integer(c["scalar"]) * model.decode(c["point"])) == c["product"],
    "mulgen": lambda c: bytes(integer(c["scalar"]) * G) == c["product"],
    "hash_to_curve": lambda c: (
        bytes(model.hash_to_curve(c["message"], c["hash_name"])) == c["point"]
    ),
}


@pytest.mark.parametrize("section", sorted(ANSWERS.keys() - {"meta"}))
def test_model_gives_crrls_answers(section):
    assert ANSWERS[section]
    for case in ANSWERS[section]:
        decoded = {k: v if k in TEXT else bytes.fromhex(v) for k, v in case.items()}
        assert CHECKS[section](decoded), case


def test_endomorphism_multiplies_by_mu():
    assert model.MU**2 % model.R == model.R - 1
    assert bytes(G.endomorphism()) == bytes(model.MU * G) != little(0)


@pytest.mark.parametrize("generator", generate.GENERATORS, ids=lambda module: module.__name__)
def test_generated_files_are_current(generator):
    files = generator.files()
    stale = [name for name, text in files.items() if (generate.ROOT / name).read_text() != text]
    assert files
    assert not stale, "run `make generate`"
