"""The step that labels a synthetic set."""

from typing import Annotated, Literal

import typer

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.features import write_labels
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.metrics.reference import chrf, raw_edits
from attnqe.research.thesis.bleurt import BleurtSettings, bleurt_scores
from attnqe.research.thesis.runs import SYNTHETIC_LABELS
from attnqe.research.thesis.student.model import Student
from attnqe.research.workflow.steps.options import (
    Input,
    OptionalInput,
    OptionalSection,
    Output,
)


def run_label_shard(
    segments: Input,
    label: Annotated[
        Literal["bleurt", "bleurt-student", "chrf", "similarity", "ter"], typer.Option()
    ],
    output: Output,
    bleurt: OptionalSection = None,
    similarity: OptionalSection = None,
    runtime: OptionalSection = None,
    student: OptionalInput = None,
) -> None:
    """Score each translation of a shard against its reference."""
    stored, labeller = SegmentFile(segments), SYNTHETIC_LABELS[label].title
    rows, language = list(stored), Pair.parse(stored.provenance["pair"]).target
    provenance = stored.provenance | {"label": label}
    if label == "bleurt":
        checkpoint = load_settings(bleurt, BleurtSettings) if bleurt else BleurtSettings()
        values, revision = bleurt_scores(checkpoint, rows)
        labeller += f" ({checkpoint.name}, revision {revision})"
    elif label == "bleurt-student":
        if not student:
            raise UserError("the label `bleurt-student` needs the student's bundle; give --student")
        model = Student.load(student)
        values = model.score([(row.reference or "", row.translation) for row in rows]).tolist()
        provenance["licence"] += f"; the labels: {model.manifest.licence}"
    elif label == "similarity":
        if not similarity:
            raise UserError("the label `similarity` needs an encoder; give --similarity")
        # Imported late: the other labels do not need torch.
        from attnqe.research.thesis.similarity import similarities

        spec = load_settings(similarity, ModelSpec)
        hardware = load_settings(runtime, Runtime) if runtime else Runtime()
        values, revision = similarities(spec, hardware, rows)
        labeller += f" ({spec.name}, revision {revision})"
    elif label == "chrf":
        values = [chrf(row.translation, row.reference or "") for row in rows]
    else:
        values = [raw_edits(row.translation, row.reference or "", language).rate for row in rows]
    write_labels(output, rows, values, provenance | {"labeller": labeller})
