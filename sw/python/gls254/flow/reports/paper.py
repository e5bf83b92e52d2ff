"""The cycles that IACR ePrint 2023/1688 measured for its own code, in its tables 1 to 6."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..results import PAPER, Results

# Our names for the paper's rows. Its load_skey is our keygen.
OPS = ("decode", "encode", "mul", "mulgen", "hash_to_curve", "keygen", "sign", "verify")
RAW_OPS = ("raw_1dt_3", "raw_1dt_4", "raw_1dt_5", "raw_2dt_2", "raw_2dt_3")


@dataclass(frozen=True)
class PaperBoard:
    title: str
    tables: str
    cycles: Mapping[str, int]


def _cycles(calls: list[int | None], raw: list[int | None]) -> dict[str, int]:
    return {op: n for op, n in zip(OPS + RAW_OPS, calls + raw, strict=True) if n}


BOARDS = {
    "skylake": PaperBoard(
        "Intel i5-8259U",
        "tables 1 and 2",
        _cycles(
            [1_231, 824, 30_767, 15_912, 4_190, 16_529, 18_374, 27_376],
            [35_383, 31_615, 31_785, 32_583, 32_275],
        ),
    ),
    "a55": PaperBoard(
        "ODROID-C4",
        "tables 3 and 4",
        _cycles(
            [3_506, 1_746, 76_219, 46_295, 13_243, 48_651, 55_526, 68_649],
            [84_902, 78_303, 83_900, 77_435, 85_238],
        ),
    ),
    "u74": PaperBoard(
        "VisionFive 2",
        "table 5",
        _cycles(
            [14_385, 7_466, 666_618, 352_999, 47_549, 367_947, 377_698, 636_398],
            [775_889, 670_156, 678_120, 710_039, 679_575],
        ),
    ),
    "m4": PaperBoard(
        "STM32F407 at 24 MHz",
        "table 6",
        _cycles(
            [21_939, None, 1_651_923, None, 92_369, 1_016_515, 1_034_123, 1_735_470],
            [None, 1_673_324, None, None, None],
        ),
    ),
}


def paper_board(results: Results, platform: str) -> PaperBoard | None:
    """The one that the run names, or that a modelled core stands for."""
    return BOARDS.get(results.run.get(PAPER, platform))
