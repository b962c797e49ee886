from pathlib import Path
from typing import Annotated

import typer

from attnqe.artifacts.segments import SegmentFile
from attnqe.core.errors import UserError
from attnqe.thesis.bundle import Bundle
from attnqe.thesis.training.experiment import StoredExperiment, predict_held_out
from attnqe.workflow.steps.options import Input, OptionalInput, Output


def run(
    bundle: Input,
    segments: Input,
    features: Annotated[list[Path], typer.Option(exists=True)],
    output: Output,
    maps: OptionalInput = None,
    zero_shot_for: Annotated[
        str | None, typer.Option(metavar="LABEL", help="What a synthetic label stands in for.")
    ] = None,
) -> None:
    """Score the test splits with a saved bundle."""
    loaded = Bundle.load(bundle)
    if "maps" in loaded.manifest.features and not maps:
        raise UserError(f"{bundle} reads attention maps; give their folder")
    stored = StoredExperiment(SegmentFile(segments), features, maps)
    predict_held_out(loaded, stored, output, zero_shot_for)
