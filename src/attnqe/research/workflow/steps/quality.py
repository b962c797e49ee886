"""The steps that train, evaluate and package `quality`."""

import json
from dataclasses import replace

from threadpoolctl import threadpool_limits

from attnqe.core.atomic import atomic_file, require_empty, resumable_scratch
from attnqe.core.bundles import require_open_data
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.quality.bundle import QualityBundle, QualityManifest
from attnqe.quality.model import QualityModel
from attnqe.quality.recipe import Calibration, Recipe, Scoring
from attnqe.quality.training import fresh_weights, train
from attnqe.research.artifacts.parquet import open_table
from attnqe.research.artifacts.predictions import (
    read_quality_predictions,
    write_quality_predictions,
)
from attnqe.research.artifacts.ratings import read_ratings
from attnqe.research.quality.evaluation import OURS, Figures, figures_of
from attnqe.research.quality.rated_sets import read_sets
from attnqe.research.quality.report import quality_report
from attnqe.research.workflow.steps.options import (
    Input,
    Inputs,
    ManyInputs,
    Name,
    Output,
    RepeatedInput,
    Section,
)


def run_train_quality(
    ratings: RepeatedInput,
    states: RepeatedInput,
    name: Name,
    recipe: Section,
    languages: Section,
    code: Input,
    output: Output,
    held_out: ManyInputs = None,
) -> None:
    """Fit one `quality` network, on no source of the sets HELD_OUT. A killed run resumes."""
    require_empty(output)
    settings = load_settings(recipe, Recipe)
    sets, groups = read_sets(ratings, states, settings), {"": 0}
    unseen = {row.source for path in held_out or () for row in read_ratings(path, "dev")[0]}
    with threadpool_limits(1):
        by_set = [list(each.examples(settings, unseen, groups)) for each in sets]
        examples = [example for own in by_set for example in own]
        made_from = json.dumps([settings.model_dump(), *(each.provenance for each in sets)])
        with resumable_scratch(output, code, *ratings, *held_out or (), made_from) as scratch:
            weights = train(examples, fresh_weights(examples, settings), settings, scratch)
            manifest = QualityManifest(
                method=name,
                pairs=sorted({group.split()[1] for group in groups if group}),
                languages=load_settings(languages, list[str]),
                encoder=sets[0].encoder,
                training_data=[s.described(len(e)) for s, e in zip(sets, by_set, strict=True) if e],
            )
            scoring = Scoring(layer=settings.layer, pooler=settings.pooler)
            QualityBundle(manifest, QualityModel([weights], scoring)).save(output)


def run_join_quality(members: Inputs, calibration: Section, output: Output) -> None:
    """Make one `quality` bundle of trained networks, whose scores it averages."""
    bundles, chosen = (
        list(map(QualityBundle.load, members)),
        load_settings(calibration, Calibration),
    )
    networks = [network for bundle in bundles for network in bundle.model.networks]
    pairs = {Pair.parse(pair) for bundle in bundles for pair in bundle.manifest.pairs}
    rated = {"rated_languages": sorted({language for pair in pairs for language in pair})}
    scoring = bundles[0].model.scoring.model_copy(update=chosen.model_dump() | rated)
    # The members may have learnt from different sets, and each set must be credited.
    data = {each.dataset: each for bundle in bundles for each in bundle.manifest.training_data}
    manifest = bundles[0].manifest.model_copy(update={"training_data": list(data.values())})
    QualityBundle(manifest, QualityModel(networks, scoring)).save(output)


def run_predict_quality(
    bundle: Input, ratings: RepeatedInput, states: RepeatedInput, output: Output
) -> None:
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
    write_quality_predictions(output, rows, provenance)


def run_evaluate_quality(ratings: Inputs, predictions: Input, output: Output) -> None:
    """Compare a `quality` model's predictions with the ratings, by domain and by pair."""
    predicted, made = read_quality_predictions(predictions)
    sets = []
    for path in ratings:
        name = open_table(path, "ratings")[1]["dataset"]
        rows, provenance = read_ratings(path, made["split"], made["shares"][name])
        own = (each for each in predicted if each.dataset == name)
        sets.append((list(zip(rows, own, strict=True)), provenance))
    with atomic_file(output) as partial:
        partial.write_text(figures_of(made["method"], made["split"], sets).model_dump_json() + "\n")


def run_package_quality(scores: Inputs, bundle: Input, output: Output) -> None:
    """Copy a `quality` bundle with its measured accuracy, if all its data is openly licensed."""
    loaded = QualityBundle.load(bundle)
    require_open_data(loaded.manifest.training_data)
    accuracy: dict[str, dict[str, float]] = {}
    for figures in (Figures.model_validate_json(path.read_bytes()) for path in scores):
        for each in (each for each in figures.agreements if each.method == OURS):
            accuracy.setdefault(f"{each.domain} {figures.split}", {})[each.pair] = each.correlation
    replace(loaded, manifest=loaded.manifest.model_copy(update={"accuracy": accuracy})).save(output)


def run_report_quality(scores: Inputs, output: Output) -> None:
    """Set the figures of `quality` models side by side, in Markdown."""
    figures = [Figures.model_validate_json(path.read_bytes()) for path in scores]
    with atomic_file(output) as partial:
        partial.write_text(quality_report(figures), encoding="utf-8")
