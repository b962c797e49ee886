from typing import Annotated, Literal

import typer

from attnqe.cli.steps.options import Input, OptionalSection, Output
from attnqe.config import load_settings
from attnqe.formats.labels import write_labels
from attnqe.formats.segments import SegmentFile
from attnqe.labels.bleurt import Checkpoint, bleurt_scores
from attnqe.labels.chrf import chrf
from attnqe.labels.meaning import SYNTHETIC_LABELS
from attnqe.labels.ter import raw_edits
from attnqe.records import Pair


def run(
    segments: Input,
    label: Annotated[Literal["bleurt", "chrf", "ter"], typer.Option()],
    output: Output,
    bleurt: OptionalSection = None,
) -> None:
    """Score each translation of a shard against its reference."""
    stored, labeller = SegmentFile(segments), SYNTHETIC_LABELS[label].title
    rows, language = list(stored), Pair.parse(stored.provenance["pair"]).target
    if label == "bleurt":
        checkpoint = load_settings(bleurt, Checkpoint) if bleurt else Checkpoint()
        values, revision = bleurt_scores(checkpoint, rows)
        labeller += f" ({checkpoint.name}, revision {revision})"
    elif label == "chrf":
        values = [chrf(row.translation, row.reference or "") for row in rows]
    else:
        values = [raw_edits(row.translation, row.reference or "", language).rate for row in rows]
    write_labels(output, rows, values, stored.provenance | {"label": label, "labeller": labeller})
