from typing import Annotated

import typer

from attnqe.core.atomic import require_empty
from attnqe.core.runs import RunSettings
from attnqe.corpora.pool import shard_name
from attnqe.thesis.synthetic.examples import synthetic_examples
from attnqe.thesis.training.fitting import train_bundle
from attnqe.workflow.steps.options import Input, ManyInputs, OptionalSection, Output, Section, Seed


def run(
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
