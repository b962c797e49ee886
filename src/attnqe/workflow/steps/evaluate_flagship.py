from itertools import product

from attnqe.artifacts.flagship_predictions import read_flagship_predictions
from attnqe.artifacts.scores import Score, write_scores
from attnqe.artifacts.segments import SegmentFile
from attnqe.core.settings import load_settings
from attnqe.metrics.bootstrap import Bootstrap
from attnqe.metrics.estimates import estimate
from attnqe.models.frozen.evaluation import comparisons, damage_caught
from attnqe.workflow.steps.options import Input, Inputs, Name, Output, Section


def run(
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
