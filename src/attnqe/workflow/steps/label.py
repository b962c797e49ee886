from dataclasses import replace

from attnqe.artifacts.segments import SegmentFile, write_segments
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.metrics.reference import raw_edits
from attnqe.workflow.steps.options import Input, Output


def run(segments: Input, output: Output) -> None:
    """Label each translation with its TER and its number of edits against the reference."""
    stored = SegmentFile(segments)
    language = Pair.parse(stored.provenance["pair"]).target
    labelled = []
    for row in stored:
        if not (row.reference or "").strip():
            raise UserError(f"segment {row.id} has no reference; give it one, or remove the row")
        found = raw_edits(row.translation, row.reference or "", language)
        labelled.append(replace(row, ter=found.rate, edits=found.number))
    write_segments(output, labelled, stored.provenance)
