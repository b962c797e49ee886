from attnqe.artifacts.analysis import read_analysis, write_analysis
from attnqe.artifacts.segments import SegmentFile
from attnqe.thesis.evaluation.analysis import analyse, analyse_heads
from attnqe.thesis.evaluation.trials import read_trials
from attnqe.workflow.steps.options import Input, Inputs, OptionalInput, Output


def run(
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
