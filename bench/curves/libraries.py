"""Known answers for the libraries in peers/, whose points are their encodings."""

from __future__ import annotations

import json

from gls254.flow.workspace import Workspace
from vectors import model

from .parameters import Answer, Curve, Point


def encoded(data: bytes) -> Point:
    return int.from_bytes(data, "little"), 0


def gls254(space: Workspace) -> Curve:
    generator = encoded(model.public_key(1))
    answers = []
    for index, case in enumerate(
        json.loads((space.sources / "vectors/gls254.json").read_bytes())["mulgen"]
    ):
        scalar = int.from_bytes(bytes.fromhex(case["scalar"]), "little")
        if 0 < scalar < model.R:
            product = encoded(bytes.fromhex(case["product"]))
            answers.append(Answer(f"mulgen[{index}]", scalar, generator, product))
    return Curve("gls254", model.R, generator, answers[-5:])


def library_curves(space: Workspace) -> dict[str, Curve]:
    return {curve.name: curve for curve in [gls254(space)]}
