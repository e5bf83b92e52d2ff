"""Reads a results file, and checks what they all promise."""

import json

from gls254.flow.results import Results


def load(path):
    document = json.loads(path.read_text())
    assert document["format"] == 1
    results = Results.load(path)
    assert len({row.key for row in results.rows}) == len(document["results"]) > 0
    return results
