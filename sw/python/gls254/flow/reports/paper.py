"""The cycles that IACR ePrint 2023/1688 measured, in tables 1 to 6 and section 7.2."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..results import PAPER, Results

# Our names for the paper's rows. Its load_skey is our keygen.
OPS = ("decode", "encode", "mul", "mulgen", "hash_to_curve", "keygen", "sign", "verify")
RAW_OPS = ("raw_1dt_3", "raw_1dt_4", "raw_1dt_5", "raw_2dt_2", "raw_2dt_3")

# These figures leave out the call, and the saving of registers.
FIELD_OPS = ("gf127_square", "gf127_mul", "gf254_square", "gf254_mul", "gf254_invert")


@dataclass(frozen=True)
class PaperBoard:
    title: str
    tables: str
    cycles: Mapping[str, int]
    ed25519_cycles: Mapping[str, int]


def _by_op(ops: Sequence[str], *cycles: int | None) -> dict[str, int]:
    return {op: count for op, count in zip(ops, cycles, strict=True) if count}


BOARDS = {
    "skylake": PaperBoard(
        "Intel i5-8259U",
        "tables 1 and 2",
        _by_op(OPS, 1_231, 824, 30_767, 15_912, 4_190, 16_529, 18_374, 27_376)
        | _by_op(RAW_OPS, 35_383, 31_615, 31_785, 32_583, 32_275),
        _by_op(OPS, 9_483, 7_512, 103_338, 38_596, None, 47_403, 49_090, 108_719),
    ),
    "a55": PaperBoard(
        "ODROID-C4",
        "tables 3 and 4",
        _by_op(OPS, 3_506, 1_746, 76_219, 46_295, 13_243, 48_651, 55_526, 68_649)
        | _by_op(RAW_OPS, 84_902, 78_303, 83_900, 77_435, 85_238),
        _by_op(OPS, 34_514, 15_979, 400_473, 151_159, None, 170_901, 175_136, 384_541),
    ),
    "u74": PaperBoard(
        "VisionFive 2",
        "table 5",
        _by_op(OPS, 14_385, 7_466, 666_618, 352_999, 47_549, 367_947, 377_698, 636_398)
        | _by_op(RAW_OPS, 775_889, 670_156, 678_120, 710_039, 679_575),
        _by_op(OPS, 18_898, 16_185, 333_775, 128_443, None, 152_027, 158_023, 304_249),
    ),
    "m4": PaperBoard(
        "STM32F407 at 24 MHz",
        "table 6",
        _by_op(OPS, 21_939, None, 1_651_923, None, 92_369, 1_016_515, 1_034_123, 1_735_470)
        | _by_op(RAW_OPS, None, 1_673_324, None, None, None)
        | _by_op(FIELD_OPS, 66, 598, 183, 1_875, 14_554),
        {},
    ),
}


def paper_board(results: Results, platform: str) -> PaperBoard | None:
    """The one that the run names, or that a modelled core stands for."""
    return BOARDS.get(results.run.get(PAPER, platform))
