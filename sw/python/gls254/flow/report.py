"""Results as tables. They are Markdown, lined up so that they read well on a terminal too."""

from __future__ import annotations

from collections.abc import Iterable

from .profile import PARTS
from .results import Results

MAIN_OPS = {"keygen": "keygen", "sign": "sign", "verify": "verify", "ecdh": "ECDH"}
EXTRA_OPS = {op: op for op in ("prepare", "verify_prepared", "ecdh_public_peer")}
PATHS = {"spacing": "integer spacing", "zbc": "Zbc unit", "wide": "wide unit"}


def table(rows: list[list[str]]) -> str:
    """The first row is the header. The first column is text and the others are figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]

    def line(row: list[str]) -> str:
        cells = [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]
        return "| " + " | ".join(cells) + " |"

    return "\n".join(map(line, [rows[0], rule, *rows[1:]]))


def ops_of(results: Results, unit: str) -> list[str]:
    return list(dict.fromkeys(row.op for row in results.rows if row.unit == unit))


def paths_of(
    results: Results,
    ops: Iterable[str] = MAIN_OPS,
    unit: str = "cycles",
    variant: str | None = None,
) -> dict[str, str]:
    """The backends that have all these figures, with their titles. The first is the baseline."""
    present = {row.key[1:] for row in results.rows}
    return {
        path: PATHS.get(path, path)
        for path in dict.fromkeys([*PATHS, *(row.backend for row in results.rows)])
        if all((path, op, unit, variant) in present for op in ops)
    }


def speed_up_table(
    results: Results, ops: dict[str, str], title: str, unit: str, variant: str | None = None
) -> str:
    paths = paths_of(results, ops, unit, variant)
    values = {
        name: [results.value(path, op, unit, variant) for op in ops] for path, name in paths.items()
    }
    baseline, *others = values
    gain = "speed-up" if unit == "cycles" else "ratio"
    return table(
        [[title, *ops.values()]]
        + [[name, *(f"{value:,}" for value in row)] for name, row in values.items()]
        + [
            [
                f"{gain}, {name}" if len(others) > 1 else gain,
                *(f"{a / b:.2f}" for a, b in zip(values[baseline], values[name], strict=True)),
            ]
            for name in others
        ]
    )


def headline(results: Results) -> str:
    return speed_up_table(results, MAIN_OPS, "cycles, simulated RTL", "cycles")


def plain_strategy(results: Results) -> str:
    return speed_up_table(results, MAIN_OPS, "cycles, paper's method", "cycles", "plain")


def extra_operations(results: Results) -> str:
    return speed_up_table(results, EXTRA_OPS, "cycles, simulated RTL", "cycles")


def group_operations(results: Results) -> str:
    others = {op: op for op in ops_of(results, "cycles") if op not in MAIN_OPS | EXTRA_OPS}
    return speed_up_table(results, others, "cycles, simulated RTL", "cycles")


def instructions(results: Results) -> str:
    return speed_up_table(results, MAIN_OPS, "instructions", "instructions")


def profile(results: Results) -> str:
    def cell(path: str, op: str, part: str) -> str:
        cycles = results.value(path, op, "cycles", f"profile: {part}")
        return f"{cycles:,} {cycles / results.value(path, op, 'cycles'):4.0%}"

    def parts_of(path: str) -> list[str]:
        return [
            part
            for part in PARTS
            if any(results.value(path, op, "cycles", f"profile: {part}") for op in MAIN_OPS)
        ]

    return "\n\n".join(
        table(
            [[f"cycles, {name}", *MAIN_OPS.values()]]
            + [[part, *(cell(path, op, part) for op in MAIN_OPS)] for part in parts_of(path)]
        )
        for path, name in paths_of(results).items()
    )


def area(results: Results) -> str:
    whole = results.value("zbc", "unit", "luts")
    alone = results.value("zbc", "unit", "luts", "without adapter")
    return (
        f"The Zbc unit costs {whole} LUT4 with its adapter, and {alone} alone (synthesis for ECP5)."
    )


def describe_run(results: Results) -> str:
    return "\n".join(f"- {key}: {text}" for key, text in results.run.items() if key != "date")


def comparison(results: Results) -> str:
    return "\n\n".join(
        [
            describe_run(results),
            "Where the cycles go:",
            profile(results),
            "With the paper's strategy on both fields:",
            plain_strategy(results),
            f"Every result was the model's, and Spike's if it runs there.\n{area(results)}",
            headline(results),
        ]
    )
