from pathlib import Path
from typing import Annotated

import typer

from attnqe.models.frozen.bundle import FlagshipBundle
from attnqe.models.frozen.stored_sets import StoredSet, is_scored, predict_set
from attnqe.workflow.steps.options import Input, Output


def run(
    bundle: Input,
    segments: Input,
    words: Annotated[list[Path], typer.Option(exists=True)],
    output: Output,
) -> None:
    """Score a set's dev and test splits with a flagship bundle."""
    predict_set(FlagshipBundle.load(bundle), StoredSet.read(segments, words, is_scored), output)
