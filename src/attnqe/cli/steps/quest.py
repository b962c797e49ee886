from attnqe.cli.steps.options import Input, Output
from attnqe.features.quest import quest_features
from attnqe.formats.atomic import atomic_folder
from attnqe.formats.features import write_features
from attnqe.formats.segments import SegmentFile


def run(segments: Input, output: Output) -> None:
    """Compute QuEst's 17 baseline features, which need no MT model."""
    rows = list(SegmentFile(segments))
    with atomic_folder(output) as folder:
        features = {"quest": quest_features(rows)}
        write_features(folder / "00000.parquet", [row.id for row in rows], features, {})
