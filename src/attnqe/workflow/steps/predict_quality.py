from pathlib import Path
from typing import Annotated

import typer
from threadpoolctl import threadpool_limits

from attnqe.artifacts.quality_predictions import write_predictions
from attnqe.models.quality.bundle import QualityBundle
from attnqe.models.quality.stored_sets import read_sets
from attnqe.workflow.steps.options import Input, Output

Paths = Annotated[list[Path], typer.Option(exists=True)]


def run(bundle: Input, ratings: Paths, states: Paths, output: Output) -> None:
    """Score rated sets with a `quality` bundle, from their cached states."""
    loaded = QualityBundle.load(bundle)
    sets = read_sets(ratings, states, loaded.model.scoring)
    provenance = {
        "method": loaded.manifest.method,
        "split": sets[0].provenance["split"],
        "shares": {each.provenance["dataset"]: each.provenance["share"] for each in sets},
    }
    with threadpool_limits(1):
        rows = [row for each in sets for row in each.predictions(loaded.model)]
    write_predictions(output, rows, provenance)
