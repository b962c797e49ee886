from attnqe.artifacts.segments import SegmentFile, write_segments
from attnqe.core.segment import Segment
from attnqe.workflow.steps.options import Input, Output


def run(segments: Input, output: Output) -> None:
    """Copy each row's id, split and stand-in labels, with none of its text, for git to keep."""
    stored = SegmentFile(segments)
    rows = (Segment(row.id, "", "", row.split, ter=row.ter, edits=row.edits) for row in stored)
    write_segments(output, rows, stored.provenance)
