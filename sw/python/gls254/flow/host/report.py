"""The tables of a machine with Linux. One that has no figure in the results is left out."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from ..report import table
from ..reports.terminal import describe
from ..results import Results

CURVE25519 = ("aws-lc", "libsodium", "crrl-25519")
OTHERS = ("crrl", *CURVE25519, "multiplier")

# The least that crrl's time over ours should be, on a processor with VPCLMULQDQ.
TARGETS = {
    "keygen": 2.5,
    "sign": 2.7,
    "verify": 2.0,
    "verify_prepared": 4.5,
    "ecdh": 1.7,
    "ecdh_public_peer": 2.0,
    "mul": 1.7,
    "decode": 1.5,
    "encode": 1.5,
    "hash_to_curve": 1.5,
    "sign_batch": 4.5,
    "verify_batch": 2.4,
    "verify_prepared_batch": 7.0,
    "ecdh_batch": 2.3,
}
LENGTH_TARGET = 1.0
NARROW_OPS, NARROW_TARGET = ("sign", "verify"), 1.3


def is_narrow(backend: str) -> bool:
    """Whether it has only the 128-bit carry-less multiply."""
    return backend.startswith("pclmul")


def is_wide(backend: str) -> bool:
    return backend in ("vpclmul", "avx512")


def is_field(op: str) -> bool:
    return op.startswith("gf")


def has_floor(op: str) -> bool:
    return not (message_length(op) or is_field(op))


def message_length(op: str) -> str | None:
    """The "64k" of "sign_64k"."""
    found = re.fullmatch(r"(?:sign|verify)_(\d+[km]?)", op)
    return found[1] if found else None


class Figures:
    """Cells, which are empty for what was not measured. The first backend is the main one."""

    def __init__(self, results: Results) -> None:
        self.unit = next(row.unit for row in results.rows if row.unit in ("cycles", "ns"))
        self.rows = {(r.backend, r.op, r.variant): r for r in results.rows if r.unit == self.unit}
        self.values = {key: row.value for key, row in self.rows.items()}
        self.backends = list(
            dict.fromkeys(name for name, _, _ in self.values if name not in OTHERS)
        )
        self.main = self.backends[0]
        ops = list(dict.fromkeys(op for name, op, _ in self.values if name == self.main))
        self.length_ops = sorted(filter(message_length, ops), key=lambda op: op.split("_")[0])
        self.raw_ops = [op for op in ops if op.startswith("raw_")]
        self.field_ops = list(filter(is_field, ops))
        self.ops = [op for op in ops if op not in self.length_ops + self.raw_ops + self.field_ops]
        self.title = f"{self.unit} per item, on hardware"

    def time(self, name: str, op: str, variant: str | None = None) -> str:
        value = self.values.get((name, op, variant))
        return "" if value is None else f"{value:,.{int(is_field(op) and value < 100)}f}"

    def spread(self, name: str, op: str) -> str:
        row = self.rows.get((name, op, None))
        return f"{row.spread / row.value:.1%}" if row and row.spread is not None else ""

    def ratio(self, name: str, op: str, variant: str | None = None, peer: str = "crrl") -> str:
        theirs, ours = self.values.get((peer, op, variant)), self.values.get((name, op, variant))
        return f"{theirs / ours:.2f}" if theirs and ours else ""

    def target(self, name: str, op: str, least: float | None) -> str:
        if least is None or not self.ratio(name, op):
            return ""
        met = self.values["crrl", op, None] >= least * self.values[name, op, None]
        return f"{least:.1f}" if met else f"missed: {least:.1f}"

    def over_floor(self, name: str, op: str) -> str:
        floor = self.values.get((name, op, "floor"))
        return f"{self.values[name, op, None] / floor:.2f}" if floor else ""


def filled_table(header: list[str], rows: list[list[str]]) -> str:
    """Without the rows and columns that are empty."""
    rows = [row for row in rows if any(row[1:])]
    used = [i for i in range(len(header)) if any(row[i] for row in rows)]
    return table([[row[i] for i in used] for row in (header, *rows)]) if rows else ""


def against_crrl(
    figures: Figures, name: str, ops: Sequence[str], least: Callable[[str], float | None]
) -> str:
    header = [f"{figures.title}: {name}", "ours", "spread", "crrl", "crrl / ours", "target"]
    return filled_table(
        [*header, "ratio, cold", "ratio, GCC", "floor", "ours / floor"],
        [
            [
                op,
                figures.time(name, op),
                figures.spread(name, op),
                figures.time("crrl", op),
                figures.ratio(name, op),
                figures.target(name, op, least(op)),
                figures.ratio(name, op, "cold"),
                figures.ratio(name, op, "gcc"),
                figures.time(name, op, "floor"),
                figures.over_floor(name, op),
            ]
            for op in ops
        ],
    )


def main_table(figures: Figures) -> str:
    narrow = dict.fromkeys(NARROW_OPS, NARROW_TARGET) if is_narrow(figures.main) else {}
    least = TARGETS if is_wide(figures.main) else narrow
    return against_crrl(figures, figures.main, figures.ops, least.get)


def narrow_tables(figures: Figures) -> str:
    ops = [op for op in figures.ops if op in NARROW_OPS]
    names = filter(is_narrow, figures.backends[1:])
    return join(*(against_crrl(figures, name, ops, lambda _: NARROW_TARGET) for name in names))


def lengths_table(figures: Figures) -> str:
    least = LENGTH_TARGET if is_wide(figures.main) or is_narrow(figures.main) else None
    return against_crrl(figures, figures.main, figures.length_ops, lambda _: least)


def times_table(figures: Figures, title: str, variant: str | None) -> str:
    names = [*figures.backends, "crrl", *CURVE25519]
    return filled_table(
        [f"{figures.title}: {title}", *names],
        [
            [op, *(figures.time(name, op, variant) for name in names)]
            for op in figures.ops + figures.length_ops + figures.raw_ops + figures.field_ops
        ],
    )


def memory(results: Results) -> str:
    sizes = {(r.backend, r.op): f"{r.value:,}" for r in results.rows if r.unit == "bytes"}
    names = list(dict.fromkeys(name for name, _ in sizes))
    ops = dict.fromkeys(op for _, op in sizes if op != "flash" and has_floor(op))
    rows = [[op, *(sizes.get((name, op), "") for name in names)] for op in ops]
    code = [
        f"The library's code and tables take {n} bytes."
        for (_, op), n in sizes.items()
        if op == "flash"
    ]
    return join(filled_table(["bytes of stack", *names], rows), *code)


def multiplier(figures: Figures) -> str:
    intervals = [
        f"{value:.3f} {figures.unit} at {op.removeprefix('clmul')} bits"
        for (name, op, variant), value in figures.values.items()
        if (name, variant) == ("multiplier", None)
    ]
    return f"A carry-less multiply can start every {', '.join(intervals)}." if intervals else ""


def headline(results: Results) -> str:
    figures = Figures(results)
    ops = ("keygen", "sign", "verify", "verify_prepared", "ecdh", "sign_batch")
    rows = [[f"gls254, {figures.main}", *(figures.time(figures.main, op) for op in ops)]]
    for peer in ("crrl", *CURVE25519):
        cells = [
            (figures.time(peer, op), figures.ratio(figures.main, op, None, peer)) for op in ops
        ]
        name = peer if peer == "crrl" else f"{peer.removesuffix('-25519')}, 25519"
        rows.append([name, *(f"{time} ({ratio})" if time else "" for time, ratio in cells)])
    return filled_table([f"{figures.unit} on hardware (over ours)", *ops], rows)


def join(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def sections(results: Results) -> dict[str, str]:
    """By the names that they have as figures in the manual, with the main table last."""
    figures = Figures(results)
    return {
        "host_run": join(describe(results), multiplier(figures)),
        "host_memory": memory(results),
        "host_gcc": times_table(figures, "GCC", "gcc"),
        "host_cold": times_table(figures, "cold", "cold"),
        "host_warm": times_table(figures, "warm", None),
        "host_raw": against_crrl(figures, figures.main, figures.raw_ops, lambda _: None),
        "host_lengths": lengths_table(figures),
        "host_narrow": narrow_tables(figures),
        "host": main_table(figures),
    }


def everything(results: Results) -> str:
    return join(*sections(results).values())
