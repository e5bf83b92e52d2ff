"""Modelled results as tables."""

from __future__ import annotations

from collections.abc import Mapping

from ..report import describe_run, ops_of, table
from ..reports.paper import BOARDS
from ..results import Results
from .measure import Profiles
from .platforms import PLATFORMS, STOCK

HEADLINE_OPS = {"sign": "sign", "verify": "verify", "ecdh": "ECDH"}

# The reference has no such calls, so these are compared with its ordinary ones.
ORDINARY = {"verify_prepared": "verify", "ecdh_public_peer": "ecdh"}

SHOWN = 25  # functions in a profile


def figures(results: Results, name: str, variant: str | None, unit: str) -> dict[str, float]:
    wanted = (name, variant, unit)
    return {r.op: r.value for r in results.rows if (r.platform, r.variant, r.unit) == wanted}


def reference_cycles(name: str, variant: str | None) -> Mapping[str, int]:
    platform = PLATFORMS[name]
    return platform.stock_reference_cycles if variant == STOCK else platform.reference_cycles


def details(results: Results, name: str, variant: str | None) -> str:
    """A model changes only the cycles."""
    cycles = figures(results, name, variant, "cycles")
    counts, sizes = (
        figures(results, name, None if variant == STOCK else variant, unit)
        for unit in ("instructions", "bytes")
    )
    rows = [["op", "modelled cycles", "instructions", "stack bytes", "reference", "speed-up"]]
    for op, value in cycles.items():
        theirs = reference_cycles(name, variant).get(ORDINARY.get(op, op))
        against = [f"{theirs:,}", f"{theirs / value:.2f}"] if theirs else ["", ""]
        rows.append([op, f"{value:,}", f"{counts[op]:,}", f"{sizes[op]:,}", *against])
    title = ", ".join(filter(None, [PLATFORMS[name].title, variant]))
    return f"{title}: {sizes['flash']:,} bytes of flash.\n\n{table(rows)}"


def platform_tables(results: Results, name: str) -> str:
    rows = (row for row in results.rows if row.platform == name and row.unit == "cycles")
    variants = dict.fromkeys(row.variant for row in rows)
    return "\n\n".join(details(results, name, variant) for variant in variants)


def measured(results: Results) -> list[str]:
    return list(dict.fromkeys(row.platform for row in results.rows))


def headline(results: Results) -> str:
    rows = [["modelled cycles (speed-up)", *HEADLINE_OPS.values(), "stack bytes", "flash bytes"]]
    for name in measured(results):
        cycles, sizes = (figures(results, name, None, unit) for unit in ("cycles", "bytes"))
        theirs = reference_cycles(name, None)
        speeds = [f"{cycles[op]:,} ({theirs[op] / cycles[op]:.2f})" for op in HEADLINE_OPS]
        stack = max(sizes[op] for op in ("keygen", *HEADLINE_OPS))
        rows.append([PLATFORMS[name].title, *speeds, f"{stack:,}", f"{sizes['flash']:,}"])
    return table(rows)


def raw_ecdh(results: Results) -> str:
    columns: dict[str, Mapping[str, float]] = {}
    for name in measured(results):
        columns[f"{name}, modelled"] = figures(results, name, None, "cycles")
        columns[f"{name}, paper's board"] = BOARDS[name].cycles
    rows = [
        [op, *(f"{column[op]:,}" if op in column else "" for column in columns.values())]
        for op in ops_of(results, "cycles")
    ]
    return table([["cycles", *columns], *rows])


def errors() -> str:
    """Of each model, on the paper's code and against the paper's boards."""
    ops = ["sign", "verify"]
    rows = [["error of the model", *ops]]
    for name, platform in PLATFORMS.items():
        for variant in (None, STOCK):
            if cycles := reference_cycles(name, variant):
                title = ", ".join(filter(None, [platform.title, variant]))
                rows.append(
                    [title, *(f"{cycles[op] / BOARDS[name].cycles[op] - 1:+.1%}" for op in ops)]
                )
    return table(rows)


def everything(results: Results) -> str:
    names = measured(results)
    references = ", ".join(f"{PLATFORMS[name].reference} on {name}" for name in names)
    return "\n\n".join(
        [
            describe_run(results),
            *(platform_tables(results, name) for name in names),
            "Every result was checked. A speed-up is over the reference's cycles under the same\n"
            f"model, which were recorded once and not in this run ({references}).",
            headline(results),
        ]
    )


def profile(profiles: Profiles, op: str) -> str:
    tables = []
    for (name, backend, this_op, variant), functions in profiles.items():
        if this_op == op:
            total = sum(functions.values())
            title = ", ".join(filter(None, [op, name, backend, variant]))
            rows = [[f, f"{n:,.0f}", f"{n / total:.1%}"] for f, n in functions.items()]
            tables.append(table([[title, "modelled cycles", "share"], *rows[:SHOWN]]))
    return "\n\n".join(tables)
