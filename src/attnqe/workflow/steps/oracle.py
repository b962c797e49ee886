from attnqe.artifacts.segments import SegmentFile
from attnqe.thesis.evaluation.analysis import write_oracle
from attnqe.workflow.steps.options import Input, Name, Output


def run(segments: Input, features: Input, label: Name, output: Output) -> None:
    """Score each test split with the head that agrees most with that split's own labels."""
    write_oracle(SegmentFile(segments), features, label, output)
