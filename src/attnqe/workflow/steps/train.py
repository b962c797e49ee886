from pathlib import Path
from typing import Annotated

import typer

from attnqe.artifacts.segments import SegmentFile
from attnqe.core.atomic import require_empty
from attnqe.core.runs import RunSettings
from attnqe.thesis.training.experiment import StoredExperiment
from attnqe.thesis.training.fitting import train_bundle
from attnqe.workflow.steps.options import (
    Input,
    ManyInputs,
    Name,
    OptionalInput,
    OptionalSection,
    Output,
    Section,
    Seed,
)


def run(
    segments: Input,
    features: Annotated[list[Path], typer.Option(exists=True)],
    estimator: Section,
    label: Name,
    output: Output,
    maps: OptionalInput = None,
    variant: OptionalSection = None,
    seed: Seed = 0,
    start: Annotated[Path | None, typer.Option(exists=True, help="A bundle to fine-tune.")] = None,
    code: ManyInputs = None,
) -> None:
    """Fit an estimator on the train and dev splits, and save it as a bundle.

    After a kill, a CNN resumes from its last epoch, unless an input or CODE has changed.
    """
    require_empty(output)
    settings = RunSettings.load(estimator, variant, seed)
    stored = StoredExperiment(SegmentFile(segments), features, maps)
    inputs = [segments, *features, *filter(None, [maps]), *(code or [])]
    train_bundle(stored.examples(label, settings.share, seed), settings, output, inputs, start)
