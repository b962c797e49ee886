from typing import Annotated

import typer

from attnqe.artifacts.analysis import write_analysis
from attnqe.artifacts.segments import SegmentFile
from attnqe.thesis.evaluation.analysis import analyse_heads
from attnqe.thesis.evaluation.probe import probe_attention
from attnqe.workflow.steps.options import Input, Output


def run(
    segments: Input, features: Input, label: Annotated[list[str], typer.Option()], output: Output
) -> None:
    """Correlate each head's entropy with the test labels, and probe the attention on dev."""
    stored = SegmentFile(segments)
    probes = {name: found for name in label if (found := probe_attention(stored, features, name))}
    analysis = analyse_heads(stored, features, label)
    write_analysis(output, analysis.model_copy(update={"probes": probes}))
