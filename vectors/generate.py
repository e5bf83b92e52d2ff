"""Rewrites every generated file of the repository. `make generate` runs this."""

from __future__ import annotations

from pathlib import Path

from sw.kernels import assembly

from . import answers, bench_cases, tables

ROOT = Path(__file__).resolve().parent.parent
GENERATORS = (tables, answers, bench_cases, assembly)


def main() -> None:
    for generator in GENERATORS:
        for name, text in generator.files().items():
            print(name)
            (ROOT / name).write_text(text)


if __name__ == "__main__":
    main()
