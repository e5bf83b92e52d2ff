"""The figures of `make models`, with and without --raw."""

from pathlib import Path

from gls254.flow.models import report
from gls254.flow.models.platforms import PLATFORMS
from gls254.flow.report import describe_run

from . import load


def figures(root: Path) -> dict[str, str]:
    models = load(root, "models")
    return {
        "models": report.headline(models),
        "models_run": describe_run(models),
        "models_errors": report.errors(),
        "models_raw": report.raw_ecdh(load(root, "models-raw")),
        **{name: report.platform_tables(models, name) for name in PLATFORMS},
    }
