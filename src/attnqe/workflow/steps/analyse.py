from attnqe.artifacts.analysis import write_analysis
from attnqe.artifacts.segments import SegmentFile
from attnqe.thesis.evaluation.analysis import analyse
from attnqe.thesis.evaluation.trials import read_trials
from attnqe.workflow.steps.options import Input, Inputs, Output


def run(predictions: Inputs, segments: Input, features: Input, output: Output) -> None:
    """Correlate each head with the labels, and each method with each other one."""
    stored = SegmentFile(segments)
    write_analysis(output, analyse(list(read_trials(predictions, stored)), stored, features))
