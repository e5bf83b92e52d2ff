"""The tables and sentences that are made from curves.json."""

from __future__ import annotations

from dataclasses import dataclass
from textwrap import fill

from gls254.flow.cores import CORES
from gls254.flow.report import table
from gls254.flow.results import Results, Row

from .measure import WITHOUT_ZBC

MULTIPLICATIONS = {"mul": "variable base", "mulgen": "fixed base", "mul_double": "double scalar"}
OPS = MULTIPLICATIONS | {"sign": "sign", "verify": "verify"}

# The most of libsodium's X25519 time that a rival may take, if it is to be no straw man.
LIMITS = {"Ted127-glv4": 0.7, "ted1271gls": 0.9, "ted256189": 1.2}


def family(curve: str) -> str:
    if curve == "gls254":
        return "GLS254"
    return "other binary" if curve.startswith("binary") else "prime field"


def title(platform: str) -> str:
    return CORES[platform].title if platform in CORES else "Host"


def platforms_of(results: Results) -> list[str]:
    return list(dict.fromkeys(row.platform for row in results.rows))


def label(row: Row) -> str:
    name = "GLS254" if row.backend == "gls254" else row.backend
    return name + WITHOUT_ZBC * (row.variant or "").endswith(WITHOUT_ZBC)


def figure(row: Row) -> str:
    return f"{row.value / 1000:.1f}" if row.unit == "ns" else f"{row.value:,.0f}"


def heading(platform: str) -> str:
    return f"{title(platform)}, {'µs' if platform == 'host' else 'cycles'}"


@dataclass(frozen=True)
class Line:
    """A curve's rows on one platform."""

    label: str
    rows: list[Row]

    def fastest(self, op: str) -> list[Row]:
        """The fastest constant-time method, and then the fastest of all if that is another."""
        rows = sorted((row for row in self.rows if row.op == op), key=lambda row: row.value)
        return list(dict.fromkeys([row for row in rows if row.constant_time][:1] + rows[:1]))


def lines_of(results: Results, platform: str) -> list[Line]:
    """GLS254 first, and then by their best variable-base times."""
    rows = [row for row in results.rows if row.platform == platform]
    lines = [Line(name, [r for r in rows if label(r) == name]) for name in {*map(label, rows)}]

    def rank(line: Line) -> tuple[bool, float]:
        times = [row.value for row in line.fastest("mul")]
        return not line.label.startswith("GLS254"), min(times, default=float("inf"))

    return sorted(lines, key=rank)


def every_method(results: Results) -> str:
    platforms = platforms_of(results)
    cells: dict[tuple[str, ...], dict[str, str]] = {}
    for op, name in OPS.items():
        for row in (row for row in results.rows if row.op == op):
            key = (f"{name}: {label(row)}, {row.method}", "yes" if row.constant_time else "no")
            cells.setdefault(key, {})[row.platform] = figure(row)
    body = [[*key, *(found.get(name, "") for name in platforms)] for key, found in cells.items()]
    return table([["operation: curve, method", "constant-time", *map(heading, platforms)], *body])


def lead(results: Results, platform: str, op: str, *, constant_time: bool) -> tuple[float, str]:
    """How many times as fast GLS254 is as the best prime-field curve, and that curve."""
    rows = [row for row in results.rows if (row.platform, row.op) == (platform, op)]
    ours = next(row for row in rows if label(row) == "GLS254")
    rivals = (r for r in rows if family(r.backend) == "prime field")
    best = min((r for r in rivals if r.constant_time or not constant_time), key=lambda r: r.value)
    return best.value / ours.value, best.backend


def leads(results: Results) -> str:
    platforms = platforms_of(results)
    rows = [["GLS254's speed over the best prime-field curve's", *map(title, platforms)]]
    for name, op, constant_time in (
        ("variable base, both constant-time", "mul", True),
        ("variable base, the rival not constant-time", "mul", False),
        ("fixed base, both constant-time", "mulgen", True),
        ("double scalar, the rival not constant-time", "mul_double", False),
        ("sign", "sign", True),
        ("verify", "verify", False),
    ):
        found = (lead(results, platform, op, constant_time=constant_time) for platform in platforms)
        rows.append([name, *(f"{ratio:.2f} ({curve})" for ratio, curve in found)])
    return table(rows)


def answer(results: Results) -> str:
    """The README's sentence."""
    (narrow, curve), (wide, _) = (
        lead(results, core, "mul", constant_time=True) for core in ("cv32e40x", "cva6")
    )
    rows = {(label(r), r.op): r.value for r in results.rows if r.platform == "cv32e40x"}
    unaided = rows["GLS254" + WITHOUT_ZBC, "mul"] / (narrow * rows["GLS254", "mul"])
    return fill(
        f"With Zbc, GLS254 multiplies a point in constant time {narrow:.1f} times as fast as the "
        f"best prime-field curve ({curve}) on the CV32E40X and {wide:.1f} times as fast on the "
        f"CVA6, in simulated RTL; without Zbc, it takes {unaided:.1f} times as long as that curve "
        "on the CV32E40X.",
        100,
    )


def straw_men(results: Results) -> str:
    lines = {line.label: line.fastest("mul") for line in lines_of(results, "host")}
    x25519 = lines["X25519"][0].value
    rows = [["time over libsodium's X25519", "constant-time", "fastest", "at most"]]
    for name, limit in LIMITS.items():
        rows.append([name, *(f"{lines[name][i].value / x25519:.2f}" for i in (0, -1)), str(limit)])
    return table(rows)


def summary(results: Results) -> str:
    host = [straw_men(results)] if "host" in platforms_of(results) else []
    return "\n\n".join([every_method(results), *host, leads(results)])
