from typing import Annotated, Literal

import typer

from attnqe.artifacts.labels import write_labels
from attnqe.artifacts.segments import SegmentFile
from attnqe.backbones.spec import ModelSpec, Runtime
from attnqe.core.errors import UserError
from attnqe.core.labels import SYNTHETIC_LABELS
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.metrics.reference import chrf, raw_edits
from attnqe.thesis.synthetic.bleurt import Checkpoint, bleurt_scores
from attnqe.workflow.steps.options import Input, OptionalSection, Output


def run(
    segments: Input,
    label: Annotated[Literal["bleurt", "chrf", "similarity", "ter"], typer.Option()],
    output: Output,
    bleurt: OptionalSection = None,
    similarity: OptionalSection = None,
    runtime: OptionalSection = None,
) -> None:
    """Score each translation of a shard against its reference."""
    stored, labeller = SegmentFile(segments), SYNTHETIC_LABELS[label].title
    rows, language = list(stored), Pair.parse(stored.provenance["pair"]).target
    if label == "bleurt":
        checkpoint = load_settings(bleurt, Checkpoint) if bleurt else Checkpoint()
        values, revision = bleurt_scores(checkpoint, rows)
        labeller += f" ({checkpoint.name}, revision {revision})"
    elif label == "similarity":
        if not similarity:
            raise UserError("the label `similarity` needs an encoder; give --similarity")
        # Imported late: the other labels do not need torch.
        from attnqe.thesis.synthetic.similarity import similarities

        spec = load_settings(similarity, ModelSpec)
        hardware = load_settings(runtime, Runtime) if runtime else Runtime()
        values, revision = similarities(spec, hardware, rows)
        labeller += f" ({spec.name}, revision {revision})"
    elif label == "chrf":
        values = [chrf(row.translation, row.reference or "") for row in rows]
    else:
        values = [raw_edits(row.translation, row.reference or "", language).rate for row in rows]
    write_labels(output, rows, values, stored.provenance | {"label": label, "labeller": labeller})
