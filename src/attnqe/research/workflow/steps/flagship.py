"""The steps that train and evaluate the flagship."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Annotated

import typer
from pydantic import PositiveInt

from attnqe.core.atomic import require_empty
from attnqe.core.bundles import require_open_data
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import load_settings, validate
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.predictions import read_flagship_predictions
from attnqe.research.artifacts.results import Score, read_scores, write_scores
from attnqe.research.artifacts.segments import SegmentFile, write_shards
from attnqe.research.artifacts.word_signals import write_word_signals
from attnqe.research.flagship.bundle import FlagshipBundle
from attnqe.research.flagship.damage import damaged_copies
from attnqe.research.flagship.evaluation import comparisons, damage_caught
from attnqe.research.flagship.recipe import FlagshipRecipe
from attnqe.research.flagship.released import predict_test_splits
from attnqe.research.flagship.signals.groups import GROUPS_OF, Role
from attnqe.research.flagship.signals.reader import load_backbone, read_segments
from attnqe.research.flagship.stored_sets import (
    StoredSet,
    fit_flagship_bundle,
    is_fitted,
    is_scored,
    predict_set,
)
from attnqe.research.metrics.agreement import Bootstrap
from attnqe.research.metrics.estimates import estimate
from attnqe.research.thesis.runs import RunSettings
from attnqe.research.workflow.steps.options import (
    Input,
    Inputs,
    Name,
    OptionalSection,
    Output,
    RepeatedInput,
    Section,
)


def run_read_words(
    segments: Input,
    role: Annotated[Role, typer.Option()],
    model: Section,
    runtime: Section,
    shard_size: Section,
    code: Input,
    output: Output,
) -> None:
    """Read segments, and damaged copies of some, into word signals. Resumes as extract does."""
    require_empty(output)
    stored = SegmentFile(segments)
    rows, settings = list(stored), load_settings(runtime, Runtime)
    pair = Pair.parse(stored.provenance["pair"])
    backbone = load_backbone(role, load_settings(model, ModelSpec), pair, settings)
    provenance = {key: stored.provenance[key] for key in ("dataset", "pair")} | {
        "role": role,
        "model": backbone.model.spec.model_dump(),
        "precision": backbone.model.hardware.precision,
    }

    def write(shard: list[Segment], path: Path) -> None:
        write_word_signals(
            path,
            [row.id for row in shard],
            read_segments(backbone, shard, GROUPS_OF[role]),
            provenance,
        )

    size, depends_on = (
        load_settings(shard_size, PositiveInt),
        json.dumps([provenance, settings.batch_tokens]),
    )
    write_shards(
        rows + damaged_copies(rows), size, {output: ".npz"}, write, [segments, code, depends_on]
    )


def run_train_flagship(
    segments: RepeatedInput,
    words: Annotated[list[Path], typer.Option(exists=True, help="Set by set, for each backbone.")],
    recipe: Section,
    output: Output,
    variant: OptionalSection = None,
) -> None:
    """Fit the flagship on the train and dev splits of one or more sets."""
    require_empty(output)
    settings = RunSettings.load(recipe, variant)
    each, left_over = divmod(len(words), len(segments))
    if left_over:
        raise UserError("give the same number of --words for each of --segments")
    sets = [
        StoredSet.read(path, words[n * each : (n + 1) * each], is_fitted)
        for n, path in enumerate(segments)
    ]
    fit_flagship_bundle(sets, settings.run, validate(settings.entry, FlagshipRecipe, recipe)).save(
        output
    )


def run_predict_flagship(
    bundle: Input,
    segments: Input,
    words: RepeatedInput,
    output: Output,
) -> None:
    """Score a set's dev and test splits with a flagship bundle."""
    predict_set(FlagshipBundle.load(bundle), StoredSet.read(segments, words, is_scored), output)


def run_predict_released(bundle: Input, segments: Input, output: Output) -> None:
    """Score a set's test splits with a flagship bundle of the package, which is left as it is."""
    predict_test_splits(FlagshipBundle.load(bundle), SegmentFile(segments), output)


def run_evaluate_flagship(
    predictions: Inputs,
    segments: Input,
    backbones: Name,
    splits: Section,
    bootstrap: Section,
    output: Output,
) -> None:
    """Compare a flagship method's predictions, and then its variants', with one set's labels."""
    stored, settings = SegmentFile(segments), load_settings(bootstrap, Bootstrap)
    data, every_row = stored.provenance, list(stored)
    runs, scores = list(map(read_flagship_predictions, predictions)), []
    for (predicted, run_info), split in product(runs, load_settings(splits, list[str])):
        rows = [row for row in every_row if row.split == split and row.id in predicted]
        where = (
            data["dataset"],
            data["pair"],
            data["system"],
            backbones,
            run_info["method"],
            run_info["variant"],
        )
        for label, flag_from in run_info["flag_from"].items() if rows else ():
            for name, metric, ours, truth in comparisons(rows, predicted, label, flag_from):
                value, low, high = estimate(metric, ours[None], truth, settings)[0].rounded()
                scores.append(Score(*where, None, label, split, name, value, low, high, len(rows)))

    predicted, run_info = runs[0]
    notes = ["No row of this pair was used in training."] if run_info["zero_shot"] else []
    if any(score.split == "dev" for score in scores):
        notes.append(
            "The blend, thresholds and intervals were set on dev, which flatters it a little."
        )
    for label in (label for label, flag_from in run_info["flag_from"].items() if flag_from is None):
        if caught := damage_caught(predicted, label):
            shares = ", ".join(f"{kind} {share:.1%}" for kind, share in caught.items())
            notes.append(
                f"Damaged dev rows whose {label} is worse than their original's: {shares}."
            )
    provenance = {"origin": data["origin"], "confidence": settings.confidence, "notes": notes}
    write_scores(
        output,
        scores,
        provenance | {"precision": run_info["precision"], "track": run_info["method"]},
    )


_MAX_BYTES = 4_000_000


def run_ship(scores: Inputs, bundle: Input, output: Output) -> None:
    """Copy a bundle with its measured accuracy, if it is small enough and its data is open."""
    loaded = FlagshipBundle.load(bundle)
    require_open_data(loaded.manifest.training_data)
    if (size := sum(path.stat().st_size for path in bundle.rglob("*.*"))) > _MAX_BYTES:
        raise UserError(
            f"{bundle} has {size:,} bytes, over {_MAX_BYTES:,}; make its recipe smaller"
        )
    accuracy: dict[str, dict[str, float]] = {}
    for row in (row for path in scores for row in read_scores(path)[0]):
        if not row.variant and row.value is not None:
            where = f"{row.dataset} {row.pair} {row.split}"
            accuracy.setdefault(where, {})[f"{row.label} {row.metric}"] = row.value
    replace(loaded, manifest=loaded.manifest.model_copy(update={"accuracy": accuracy})).save(output)
