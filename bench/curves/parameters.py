"""Reads a file of curves and their known answers, in the form of comparison-curves.json."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gls254.flow.vectors import SIZE_LIMIT, _without_repeats
from gls254.flow.workspace import FlowError

OURS = Path(__file__).with_name("comparison-curves.json")
COORDINATE_BITS = 320
MAX_ANSWERS = 10_000  # for each curve

Point = tuple[int, int]  # in the form of curve.h


@dataclass(frozen=True)
class Answer:
    name: str
    scalar: int
    point: Point
    product: Point


@dataclass(frozen=True)
class Curve:
    name: str
    r: int
    generator: Point
    answers: list[Answer]


def number(text: object, bits: int) -> int:
    try:
        value = int(text, 16) if isinstance(text, str) else -1
    except ValueError:
        value = -1
    if not 0 <= value < 1 << bits:
        raise ValueError(f"{text!r:.90} is not a hex string of at most {bits} bits")
    return value


def element(value: object) -> int:
    if isinstance(value, list) and len(value) == 2:
        return number(value[0], 128) | number(value[1], 128) << 128
    return number(value, COORDINATE_BITS)


def _member(parent: object, key: str, kind: type = object) -> Any:
    if not isinstance(parent, dict) or key not in parent:
        raise ValueError(f'"{key}" is missing')
    if not isinstance(parent[key], kind):
        raise ValueError(f'"{key}" is not a {"string" if kind is str else kind.__name__}')
    return parent[key]


def _point(parent: object, key: str) -> Point:
    point = _member(parent, key)
    return element(_member(point, "x")), element(_member(point, "y"))


def _curve(entry: dict[str, Any]) -> Curve:
    r, generator = number(_member(entry, "r"), 256), _point(entry, "generator")
    answers = []
    for index, case in enumerate(_member(entry, "kat", list)):
        scalar = number(_member(case, "scalar"), 256)
        answers.append(
            Answer(f"kat[{index}]", scalar, _point(case, "point"), _point(case, "product"))
        )
    if not 0 < len(answers) <= MAX_ANSWERS:
        raise ValueError(f"it has {len(answers)} answers, not from 1 to {MAX_ANSWERS}")
    maps = _member(entry, "endomorphisms", list) if "endomorphisms" in entry else []
    for index, case in enumerate(maps):
        scalar, image = number(_member(case, "eigenvalue"), 256), _point(case, "image_of_generator")
        answers.append(Answer(f"endomorphisms[{index}]", scalar, generator, image))
    for answer in answers:
        if not 0 < answer.scalar < r:
            raise ValueError(f"the scalar of {answer.name} is not from 1 to r - 1")
    return Curve(entry["name"], r, generator, answers)


def _parse(data: bytes) -> dict[str, Curve]:
    if len(data) > SIZE_LIMIT:
        raise ValueError(f"larger than the limit of {SIZE_LIMIT >> 20} MB")
    curves = {}
    for entry in _member(json.loads(data, object_pairs_hook=_without_repeats), "curves", list):
        name = _member(entry, "name", str)
        if name in curves:
            raise ValueError(f"the curve {name!r} appears twice")
        try:
            curves[name] = _curve(entry)
        except ValueError as error:
            raise ValueError(f"{name!r}: {error}") from None
    if not curves:
        raise ValueError("there are no curves in it")
    return curves


def read_curves(path: Path = OURS) -> dict[str, Curve]:
    try:
        with path.open("rb") as file:
            return _parse(file.read(SIZE_LIMIT + 1))
    except OSError as error:
        raise FlowError(f"{path}: {error.strerror}") from None
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise FlowError(f"{path}: not JSON: {error}") from None
    except ValueError as error:
        raise FlowError(f"{path}: {error}") from None


def our_entries() -> dict[str, dict[str, Any]]:
    """Every parameter of each curve, as our file has it."""
    return {entry["name"]: entry for entry in json.loads(OURS.read_bytes())["curves"]}
