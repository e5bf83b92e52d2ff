"""A sweep's results as tables, and its recommendation."""

from __future__ import annotations

import re

from ..cores import CORES, MAIN_CORE
from ..report import EXTRA_OPS, MAIN_OPS, describe_run, table
from ..results import Results
from .frontier import Option, frontier, options_by_core, recommended
from .points import BUILT_IN

HARDWARE = {
    ("unit", "luts"): "unit LUT4",
    ("unit", "gates"): "unit GE",
    ("unit", "mhz"): "unit MHz",
    ("soc", "luts"): "SoC LUT4",
    ("soc", "mhz"): "SoC MHz",
    ("sign", "ns"): "ms to sign",
}


def cell(option: Option, key: tuple[str, str]) -> str:
    value = option.figures.get(key)
    if value is None:
        return ""
    return {"mhz": f"{value:.1f}", "ns": f"{value / 1e6:.2f}"}.get(key[1], f"{value:,}")


def option_table(title: str, options: list[Option], columns: dict[tuple[str, str], str]) -> str:
    """A star marks the frontier."""
    best = frontier(options)
    columns = {k: name for k, name in columns.items() if any(k in o.figures for o in options)}
    return table(
        [[title, *columns.values()]]
        + [[o.title + " *" * (o in best), *(cell(o, key) for key in columns)] for o in options]
    )


def cycle_columns(ops: dict[str, str]) -> dict[tuple[str, str], str]:
    return {(op, "cycles"): name for op, name in ops.items()}


def core_tables(results: Results) -> str:
    return "\n\n".join(
        option_table(f"{CORES[core].title}, {what}", options, columns)
        for core, options in options_by_core(results).items()
        for what, columns in (("cycles", cycle_columns(MAIN_OPS | EXTRA_OPS)), ("ECP5", HARDWARE))
    )


def make_variables(option: Option) -> str:
    if option.variant is None:
        return "the default"
    found = re.fullmatch(r"(zbk?c)\d+-d(\d+)-k(\d+)-s(\d+)", option.variant)
    if not found:
        return "your own"
    zbkc = " ONLY_ZBKC=1" * (found[1] == "zbkc")
    return f"`DIGIT_WIDTH={found[2]} KARATSUBA_LEVELS={found[3]} STAGES={found[4]}{zbkc}`"


def advice(core: str, options: list[Option]) -> str:
    def worth(option: Option) -> str:
        return f"{options[0].cycles / option.cycles:.1f} times as fast for {option.area:,} LUT4"

    choice, smallest = recommended(options), next(o for o in options if o.is_unit)
    text = f"- **{CORES[core].title}: {choice.title}** ({make_variables(choice)}), {worth(choice)}."
    return text if smallest is choice else f"{text} The smallest unit is {worth(smallest)}."


def recommendation(results: Results) -> str:
    return "\n".join(advice(*item) for item in options_by_core(results).items())


def against_built_in(results: Results) -> str:
    options = {o.variant: o for o in options_by_core(results)[MAIN_CORE] if o.backend == "zbc"}
    ours, theirs = ([options[v].figures[op, "cycles"] for op in MAIN_OPS] for v in (None, BUILT_IN))
    return table(
        [
            ["default unit against built-in Zbc", *MAIN_OPS.values()],
            ["more cycles", *(f"{a / b - 1:.2%}" for a, b in zip(ours, theirs, strict=True))],
        ]
    )


def everything(results: Results) -> str:
    parts = [describe_run(results), core_tables(results)]
    parts.append("* on the frontier of area against the cycles to sign, verify and exchange a key")
    if MAIN_CORE in options_by_core(results):
        parts.append(against_built_in(results))
    return "\n\n".join([*parts, "Recommended:", recommendation(results)])
