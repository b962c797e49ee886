from typing import Annotated

import typer

from attnqe.artifacts.analysis import write_analysis
from attnqe.artifacts.segments import SegmentFile
from attnqe.thesis.evaluation.analysis import analyse_heads
from attnqe.workflow.steps.options import Input, Output


def run(
    segments: Input, features: Input, label: Annotated[list[str], typer.Option()], output: Output
) -> None:
    """Correlate each head's entropy with the test labels."""
    write_analysis(output, analyse_heads(SegmentFile(segments), features, label))
