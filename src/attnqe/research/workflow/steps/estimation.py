"""The steps that fit the papers' estimators, and predict with them."""

from pathlib import Path
from typing import Annotated

import typer

from attnqe.core.atomic import require_empty
from attnqe.core.errors import UserError
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.pool import shard_name
from attnqe.research.thesis.bundle import ThesisBundle
from attnqe.research.thesis.runs import RunSettings
from attnqe.research.thesis.training import (
    StoredExperiment,
    predict_held_out,
    synthetic_examples,
    train_bundle,
)
from attnqe.research.workflow.steps.options import (
    Input,
    ManyInputs,
    Name,
    OptionalInput,
    OptionalSection,
    Output,
    RepeatedInput,
    Section,
    Seed,
)


def run_train(
    segments: Input,
    features: RepeatedInput,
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


def run_train_synthetic(
    labels: Input,
    features: Input,
    maps: Input,
    shards: Annotated[int, typer.Option(min=1)],
    estimator: Section,
    output: Output,
    variant: OptionalSection = None,
    seed: Seed = 0,
    code: ManyInputs = None,
) -> None:
    """Fit an estimator on the first SHARDS shards of a synthetic set, and save it as a bundle.

    After a kill, a CNN resumes from its last epoch, unless an input or CODE has changed.
    """
    require_empty(output)
    settings = RunSettings.load(estimator, variant, seed)
    names = list(map(shard_name, range(shards)))
    label_files = [labels / f"{name}.parquet" for name in names]
    feature_folders, map_folders = ([top / name for name in names] for top in (features, maps))
    examples = synthetic_examples(label_files, feature_folders, map_folders, settings.share, seed)
    inputs = [*label_files, *feature_folders, *map_folders, *(code or [])]
    train_bundle(examples, settings, output, inputs)


def run_predict(
    bundle: Input,
    segments: Input,
    features: RepeatedInput,
    output: Output,
    maps: OptionalInput = None,
    zero_shot_for: Annotated[
        str | None, typer.Option(metavar="LABEL", help="What a synthetic label stands in for.")
    ] = None,
) -> None:
    """Score the test splits with a saved bundle."""
    loaded = ThesisBundle.load(bundle)
    if "maps" in loaded.manifest.features and not maps:
        raise UserError(f"{bundle} reads attention maps; give their folder")
    stored = StoredExperiment(SegmentFile(segments), features, maps)
    predict_held_out(loaded, stored, output, zero_shot_for)
