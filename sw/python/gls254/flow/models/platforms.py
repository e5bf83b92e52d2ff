"""The modelled cores, and the figures of the paper's own code under the same models."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..qemu import SIFIVE_U74, Processor
from .cortex_m4 import CortexM4
from .mca import A55, STOCK_A55, U74
from .timing import Model

STOCK = "stock model"
FALLBACK = "fallback"  # any backend but the first


@dataclass(frozen=True)
class Platform:
    title: str
    target: str
    model: Model
    reference: str
    reference_cycles: Mapping[str, int]
    builds: tuple[str, ...] = ()  # the variants that are measured beside the default
    processor: Processor | None = None  # if it has less than the target can use
    stock_model: Model | None = None
    stock_reference_cycles: Mapping[str, int] = field(default_factory=dict)


PLATFORMS = {
    "m4": Platform(
        "Cortex-M4",
        "m4",
        CortexM4(),
        "gls254-cm4",
        {"sign": 1_033_475, "verify": 1_722_943, "ecdh": 1_697_700},
        builds=("small", "verify-only"),
    ),
    "u74": Platform(
        "SiFive U74",
        "u74",
        U74,
        "crrl",
        {"sign": 345_083, "verify": 601_109, "ecdh": 648_000},
        processor=SIFIVE_U74,
    ),
    "a55": Platform(
        "Cortex-A55",
        "aarch64",
        A55,
        "crrl",
        {"sign": 54_722, "verify": 68_280, "ecdh": 84_100},
        stock_model=STOCK_A55,
        stock_reference_cycles={"sign": 62_864, "verify": 82_197, "ecdh": 99_700},
    ),
}
