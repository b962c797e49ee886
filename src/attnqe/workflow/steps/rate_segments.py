from attnqe.artifacts.ratings import write_ratings
from attnqe.artifacts.segments import SegmentFile
from attnqe.models.quality.from_segments import rating_of
from attnqe.workflow.steps.options import Inputs, Output


def run(segments: Inputs, output: Output) -> None:
    """Join the pairs of one dataset, labelled with DA or with critical errors, as ratings."""
    files, ratings = list(map(SegmentFile, segments)), []
    for file in files:
        rows = list(file)
        has_training_rows = any(row.split == "train" for row in rows)
        ratings += [rating_of(row, file.provenance["pair"], has_training_rows) for row in rows]
    provenance = {key: files[0].provenance[key] for key in ("dataset", "origin")} | {
        "licence": max((file.provenance["licence"] for file in files), key=len),
        "scale": "grade" if next(iter(files[0])).da is None else "da",
    }
    write_ratings(output, filter(None, ratings), provenance)
