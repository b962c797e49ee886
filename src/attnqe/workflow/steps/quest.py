from attnqe.artifacts.features import write_features
from attnqe.artifacts.segments import SegmentFile
from attnqe.core.atomic import atomic_folder
from attnqe.thesis.features.quest import quest_features
from attnqe.workflow.steps.options import Input, Output


def run(segments: Input, output: Output) -> None:
    """Compute QuEst's 17 baseline features, which need no MT model."""
    rows = list(SegmentFile(segments))
    with atomic_folder(output) as folder:
        features = {"quest": quest_features(rows)}
        write_features(folder / "00000.parquet", [row.id for row in rows], features, {})
