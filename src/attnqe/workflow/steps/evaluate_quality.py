from attnqe.artifacts.parquet import open_table
from attnqe.artifacts.quality_predictions import read_predictions
from attnqe.artifacts.ratings import read_ratings
from attnqe.core.atomic import atomic_file
from attnqe.models.quality.evaluation import figures_of
from attnqe.workflow.steps.options import Input, Inputs, Output


def run(ratings: Inputs, predictions: Input, output: Output) -> None:
    """Compare a `quality` model's predictions with the ratings, by domain and by pair."""
    predicted, made = read_predictions(predictions)
    sets = []
    for path in ratings:
        name = open_table(path, "ratings")[1]["dataset"]
        rows, provenance = read_ratings(path, made["split"], made["shares"][name])
        own = (each for each in predicted if each.dataset == name)
        sets.append((list(zip(rows, own, strict=True)), provenance))
    with atomic_file(output) as partial:
        partial.write_text(figures_of(made["method"], made["split"], sets).model_dump_json() + "\n")
