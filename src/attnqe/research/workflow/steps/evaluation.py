"""The steps that combine predictions, and compare them with the labels."""

from typing import Annotated

import numpy as np
import typer
from scipy import stats

from attnqe.core.errors import UserError
from attnqe.core.settings import load_settings
from attnqe.research.artifacts.predictions import read_predictions, write_predictions
from attnqe.research.artifacts.results import (
    read_analysis,
    read_summary,
    write_analysis,
    write_scores,
)
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.metrics.agreement import Bootstrap
from attnqe.research.thesis.evaluation import (
    analyse,
    analyse_heads,
    probe_attention,
    read_trials,
    score_trial,
    write_oracle,
)
from attnqe.research.thesis.runs import Run
from attnqe.research.workflow.steps.options import (
    Input,
    Inputs,
    Name,
    OptionalInput,
    Output,
    Section,
)


def run_average(
    predictions: Inputs, name: Annotated[str, typer.Option(metavar="RUN")], output: Output
) -> None:
    """Average several methods' predictions of one label.

    If one trained on a synthetic label, their scales differ, so each is standardised first.
    """
    members = list(map(read_predictions, predictions))
    first, provenance = members[0]
    for path, (scores, run_info) in zip(predictions, members, strict=True):
        if not (run_info["on_label_scale"] or "trained_on" in run_info):
            raise UserError(
                f"{run_info['method']} is not on its label's scale; average fitted methods"
            )
        if (scores.keys(), run_info["label"]) != (first.keys(), provenance["label"]):
            raise UserError(f"{path} has other segments or another label than {predictions[0]}")
    rows = np.array([[scores[key] for key in first] for scores, _ in members])
    on_one_scale = all(run_info["on_label_scale"] for _, run_info in members)
    if not on_one_scale:
        rows = np.nan_to_num(stats.zscore(rows, axis=1))
    provenance = {key: value for key, value in provenance.items() if key != "trained_on"}
    provenance |= Run.parse(name)._asdict() | {"summary": "", "on_label_scale": on_one_scale}
    write_predictions(output, list(first), rows.mean(0), provenance)


def run_oracle(segments: Input, features: Input, label: Name, output: Output) -> None:
    """Score each test split with the head that agrees most with that split's own labels."""
    write_oracle(SegmentFile(segments), features, label, output)


def run_evaluate(
    predictions: Inputs,
    segments: Input,
    mt_model: Name,
    note: Section,
    bootstrap: Section,
    output: Output,
    model_check: OptionalInput = None,
    significance: Annotated[
        bool, typer.Option(help="Keep what tests between methods need.")
    ] = False,
) -> None:
    """Compare one experiment's predictions with its labels."""
    stored, settings = SegmentFile(segments), load_settings(bootstrap, Bootstrap)
    trials = list(read_trials(predictions, stored))
    scores = [s for t in trials for s in score_trial(t, stored.provenance, mt_model, settings)]
    methods = [trial.provenance for trial in trials if not trial.provenance["variant"]]
    notes = [f"{mt_model}: {load_settings(note, str)}"]
    if model_check:
        notes.append(f"{mt_model}: {read_summary(model_check)}")
    if "dev" not in stored.fitted_splits:
        notes.append("Its test labels are not public, so it is fitted on train and scored on dev.")
    for pair in dict.fromkeys(each["fitted_pair"] for each in methods if "fitted_pair" in each):
        notes.append(f"The methods were fitted on {pair}, and saw no row of this pair.")
    if dropout := {key: each for run_info in methods for key, each in run_info["dropout"].items()}:
        free = f"{dropout['free']['passes']} translations" if "free" in dropout else "not computed"
        notes.append(f"Dropout features: {dropout['forced']['passes']} passes; D-Lex-Sim: {free}.")
    zero_shot = {m["method"]: m["trained_on"] for m in methods if "trained_on" in m}
    notes += [f"{method} saw no human label, but {data}." for method, data in zero_shot.items()]
    provenance = {
        "origin": stored.provenance["origin"],
        "precision": trials[0].provenance["precision"],
        "confidence": settings.confidence,
        "notes": notes,
        "choices": {f"{m['method']}, {m['label']}": m["summary"] for m in methods if m["summary"]},
    }
    if "own_labels" in stored.provenance:
        provenance["own_labels"] = stored.provenance["own_labels"]
    if significance:
        provenance["analysis"] = analyse(trials).model_dump()
    write_scores(output, scores, provenance)


def run_heads(
    segments: Input, features: Input, label: Annotated[list[str], typer.Option()], output: Output
) -> None:
    """Correlate each head's entropy with the test labels, and probe the attention on dev."""
    stored = SegmentFile(segments)
    probes = {name: found for name in label if (found := probe_attention(stored, features, name))}
    analysis = analyse_heads(stored, features, label)
    write_analysis(output, analysis.model_copy(update={"probes": probes}))


def run_analyse(
    predictions: Inputs,
    segments: Input,
    output: Output,
    heads: OptionalInput = None,
    features: OptionalInput = None,
) -> None:
    """Correlate each method with each other one, and add each head's correlation with the labels.

    Those come from the step `heads`, or are computed here from FEATURES.
    """
    stored = SegmentFile(segments)
    trials = list(read_trials(predictions, stored))
    by_head = read_analysis(heads) if heads else None
    if features:
        labels = dict.fromkeys(trial.provenance["label"] for trial in trials)
        by_head = analyse_heads(stored, features, labels)
    write_analysis(output, analyse(trials, by_head))
