"""Runs the built benchmark twice: is it quick, and does it repeat itself? `make bench-check`."""

from __future__ import annotations

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from gls254.flow.host.report import OTHERS, Figures
from gls254.flow.results import Results

MOST_SECONDS, MOST_CHANGE = 60, 0.03

Ratios = dict[tuple[str, str, str], float]  # by peer, backend and operation


def ratios(results: Results) -> Ratios:
    """Every peer's time over that of every backend."""
    times = {key[:2]: value for key, value in Figures(results).values.items() if key[2] is None}
    return {
        (peer, backend, op): times[peer, op] / ours
        for (backend, op), ours in times.items()
        for peer in OTHERS
        if backend not in OTHERS and (peer, op) in times
    }


def verdict(seconds: list[float], first: Ratios, second: Ratios) -> tuple[bool, str]:
    changes = {key: max(a / second[key], second[key] / a) - 1 for key, a in first.items()}
    if not changes:
        return False, "No peer ran, so there are no ratios."
    beyond = {key: change for key, change in changes.items() if change > MOST_CHANGE}
    lines = [f"{peer} / {ours}, {op}: {change:.1%}" for (peer, ours, op), change in beyond.items()]
    lines += [
        f"The runs took {' and '.join(f'{each:.0f} s' for each in seconds)}; "
        f"the limit is {MOST_SECONDS} s.",
        f"Of {len(changes)} ratios, {len(beyond)} changed by more than {MOST_CHANGE:.0%}: the "
        f"median by {median(changes.values()):.1%}, and the worst by {max(changes.values()):.1%}.",
    ]
    return not beyond and max(seconds) < MOST_SECONDS, "\n".join(lines)


def main() -> int:
    seconds, found = [], []
    for _ in range(2):
        start = time.monotonic()
        done = subprocess.run(
            [sys.executable, "-m", "bench.start"], stdout=subprocess.DEVNULL, check=False
        )
        if done.returncode != 0:
            return done.returncode
        seconds.append(time.monotonic() - start)
        results = Results.load(Path("build/results/host.json"))
        found.append(ratios(results))
        if "busy machine" in results.run:
            print(f"The machine was busy: {results.run['busy machine']}.")
    passed, text = verdict(seconds, *found)
    print(text)
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
