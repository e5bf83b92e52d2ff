"""Running `gls254 bench` in the tests' own work folder."""

import io
import re
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import pytest

from bench.tests.results_file import load
from gls254.cli import main


@dataclass
class Outcome:
    status: int
    output: str
    errors: str

    def __post_init__(self):
        found = re.search(r"(?m)^- results: (.*\.json),", self.output)
        self.path = found and Path(found[1])
        self._results = found and load(self.path)  # before a later run takes the name

    @property
    def results(self):
        assert self._results, self.errors
        return self._results


@pytest.fixture(scope="module")
def bench(space, own_results):
    def run(*arguments):
        with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
            status = main(["--work", str(space.work), "bench", *map(str, arguments)])
        return Outcome(status, output.getvalue(), errors.getvalue())

    return run
