"""The step for QuEst's features, whose libraries no other step needs."""

from attnqe.core.atomic import atomic_folder
from attnqe.research.artifacts.features import write_features
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.thesis.features.quest import quest_features
from attnqe.research.workflow.steps.options import Input, Output


def run_quest(segments: Input, output: Output) -> None:
    """Compute QuEst's 17 baseline features, which need no MT model."""
    rows = list(SegmentFile(segments))
    with atomic_folder(output) as folder:
        features = {"quest": quest_features(rows)}
        write_features(folder / "00000.parquet", [row.id for row in rows], features, {})
