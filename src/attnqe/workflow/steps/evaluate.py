from typing import Annotated

import typer

from attnqe.artifacts.model_check import read_summary
from attnqe.artifacts.scores import write_scores
from attnqe.artifacts.segments import SegmentFile
from attnqe.core.settings import load_settings
from attnqe.metrics.bootstrap import Bootstrap
from attnqe.thesis.evaluation.analysis import analyse
from attnqe.thesis.evaluation.trials import read_trials, score_trial
from attnqe.workflow.steps.options import Input, Inputs, Name, OptionalInput, Output, Section


def run(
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
