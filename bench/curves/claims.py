"""What each paper says of one method's time over another's, beside what we measure."""

from __future__ import annotations

from gls254.flow.report import table
from gls254.flow.results import Results

from .report import MULTIPLICATIONS, label, platforms_of, title

Job = tuple[str, str | None, str]  # a curve, its method (None for its only one), and an operation


def job(curve: str, method: str | None, op: str = "mul") -> Job:
    return curve, method, op


SAC, GENERAL, GLS = job("Ted127-glv4", "sac"), "binary257-random", "binary254-gls-random"

# By each paper's first author. docs/curves.md names the tables and machines of their ratios.
CLAIMS: dict[str, list[tuple[str, Job, Job, list[float]]]] = {
    "longa": [
        (
            "GLS, on Edwards curves",
            job("ted1271gls", "wnaf"),
            job("ted256189", "wnaf"),
            [229 / 281, 211 / 232],
        ),
        (
            "GLS, on Weierstrass curves",
            job("jac1271gls", "wnaf"),
            job("jac256189", "wnaf"),
            [252 / 337, 238 / 274],
        ),
        (
            "Edwards over Weierstrass",
            job("ted256189", "wnaf"),
            job("jac256189", "wnaf"),
            [281 / 337, 232 / 274],
        ),
    ],
    "faz": [
        ("four dimensions over X25519", SAC, job("X25519", None), [92 / 194, 417 / 568]),
        ("four dimensions over two (ted1271gls)", SAC, job("ted1271gls", "sac-windowed"), []),
        ("four dimensions over one, on one curve", SAC, job("Ted127-glv4", "window"), []),
        ("GLV-SAC over four windows", SAC, job("Ted127-glv4", "four-windows"), [1 - 0.17]),
        ("GLV-SAC over variable-time wNAF", SAC, job("Ted127-glv4", "wnaf"), [96 / 87]),
        (
            "the 6 KB comb over GLV-SAC",
            job("Ted127-glv4", "small-comb", "mulgen"),
            SAC,
            [51 / 92, 204 / 417],
        ),
        (
            "double scalar, 12 KB, over GLV-SAC",
            job("Ted127-glv4", "wnaf", "mul_double"),
            SAC,
            [112 / 92, 463 / 417],
        ),
    ],
    "hankerson": [
        (
            "halving, on the general curve",
            job(GENERAL, "halve"),
            job(GENERAL, "double"),
            [790 / 1057],
        ),
        ("halving, on the GLS curve", job(GLS, "halve"), job(GLS, "double"), [758 / 1122]),
        (
            "halving, with the endomorphism",
            job(GLS, "halve-glv"),
            job(GLS, "double-glv"),
            [584 / 822],
        ),
        (
            "the endomorphism, with doubling",
            job(GLS, "double-glv"),
            job(GLS, "double"),
            [822 / 1122],
        ),
        ("the endomorphism, with halving", job(GLS, "halve-glv"), job(GLS, "halve"), [584 / 758]),
        (
            "the GLS curve over the general one",
            job(GLS, "halve-glv"),
            job(GENERAL, "halve"),
            [584 / 790],
        ),
    ],
}


def ratios(results: Results, first: Job, second: Job) -> list[str]:
    def time(platform: str, curve: str, method: str | None, op: str) -> float:
        rows = (r for r in results.rows if (r.platform, label(r), r.op) == (platform, curve, op))
        return next(row.value for row in rows if method in (None, row.method))

    return [f"{time(p, *first) / time(p, *second):.2f}" for p in platforms_of(results)]


def claims(results: Results, paper: str) -> str:
    rows = [["time with it, over the time without", "paper", *map(title, platforms_of(results))]]
    for name, first, second, stated in CLAIMS[paper]:
        theirs = ", ".join(f"{ratio:.2f}" for ratio in stated) or "none"
        rows.append([name, theirs, *ratios(results, first, second)])
    return table(rows)


def on_gls254(results: Results) -> str:
    """The binary GLS curve has GLS254's field, and its formulas do not use b."""
    rows = [["time over the library's", *map(title, platforms_of(results))]]
    for op, name in MULTIPLICATIONS.items():
        for method in ("double-glv", "halve-glv"):
            found = ratios(results, job(GLS, method, op), job("GLS254", None, op))
            rows.append([f"{name}, {method}", *found])
    return table(rows)
