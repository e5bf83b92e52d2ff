"""Rewrites every generated file of the repository. `make generate` runs this."""

from __future__ import annotations

from pathlib import Path

from sw.kernels import assembly
from sw.kernels.wide import programs
from sw.kernels.x86 import statement

from . import answers, bench_cases, halving, tables, wide_comb

ROOT = Path(__file__).resolve().parent.parent
GENERATORS = (tables, halving, answers, bench_cases, assembly, statement, wide_comb, programs)


def main() -> None:
    for generator in GENERATORS:
        for name, text in generator.files().items():
            print(name)
            (ROOT / name).write_text(text)


if __name__ == "__main__":
    main()
