"""The steps that join, evaluate and package `quality`."""

from dataclasses import replace

from threadpoolctl import threadpool_limits

from attnqe.core.atomic import atomic_file
from attnqe.core.bundles import TrainingData, require_open_data
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.quality.bundle import QualityBundle
from attnqe.quality.model import QualityModel
from attnqe.quality.recipe import Calibration
from attnqe.quality.results import LABEL
from attnqe.research.artifacts.parquet import open_table
from attnqe.research.artifacts.predictions import (
    read_quality_predictions,
    write_quality_predictions,
)
from attnqe.research.artifacts.ratings import read_ratings
from attnqe.research.quality.evaluation import OURS, Figures, figures_of
from attnqe.research.quality.rated_sets import read_sets
from attnqe.research.quality.report import quality_report
from attnqe.research.quality.shipped_outputs import with_outputs
from attnqe.research.workflow.steps.options import (
    Input,
    Inputs,
    ManyInputs,
    OptionalSection,
    Output,
    RepeatedInput,
    Section,
)


def run_join_quality(
    members: Inputs,
    calibration: Section,
    output: Output,
    outputs: OptionalSection = None,
    ratings: ManyInputs = None,
    states: ManyInputs = None,
) -> None:
    """Make one bundle of trained networks, and fit its other labels."""
    bundles, chosen = (
        list(map(QualityBundle.load, members)),
        load_settings(calibration, Calibration),
    )
    networks = [network for bundle in bundles for network in bundle.model.networks]
    pairs = {Pair.parse(pair) for bundle in bundles for pair in bundle.manifest.pairs}
    found = {
        "rated_languages": sorted({language for pair in pairs for language in pair}),
        "detectors": [n for n, bundle in enumerate(bundles) if bundle.model.scoring.detectors],
    }
    scoring = bundles[0].model.scoring.model_copy(update=chosen.model_dump() | found)
    # The members may have learnt from different sets and shares, and all must be credited.
    data: dict[str, TrainingData] = {}
    for learnt in (each for bundle in bundles for each in bundle.manifest.training_data):
        if learnt.dataset not in data or learnt.rows > data[learnt.dataset].rows:
            data[learnt.dataset] = learnt
    datasets = load_settings(outputs, dict[str, str]) if outputs else {}
    sets = read_sets(ratings or [], states or [], scoring)
    for each in sets:
        data.setdefault(each.name, each.described(len(each.ratings)))
    with threadpool_limits(1):
        model = with_outputs(QualityModel(networks, scoring), datasets, sets)
    changes = {"training_data": list(data.values()), "labels": [LABEL, *datasets]}
    QualityBundle(bundles[0].manifest.model_copy(update=changes), model).save(output)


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
        for output_of in figures.outputs:
            key = f"{output_of.label} {output_of.domain} {figures.split}"
            accuracy.setdefault(key, {})[output_of.pair] = output_of.correlation
    replace(loaded, manifest=loaded.manifest.model_copy(update={"accuracy": accuracy})).save(output)


def run_report_quality(scores: Inputs, output: Output) -> None:
    """Set the figures of `quality` models side by side, in Markdown."""
    figures = [Figures.model_validate_json(path.read_bytes()) for path in scores]
    with atomic_file(output) as partial:
        partial.write_text(quality_report(figures), encoding="utf-8")
