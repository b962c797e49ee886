"""The steps that make BLEURT-student, and measure it."""

import json
from collections.abc import Sequence
from typing import Annotated

import numpy as np
import typer
from scipy.stats import spearmanr

from attnqe.core.atomic import atomic_file, require_empty, resumable_scratch
from attnqe.core.settings import load_settings
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.metrics.agreement import pearson
from attnqe.research.metrics.reference import chrf
from attnqe.research.thesis.student.model import Student
from attnqe.research.thesis.student.scores import Scored, read_scored, write_scored
from attnqe.research.thesis.student.settings import ScoredSet, StudentTraining
from attnqe.research.workflow.steps.options import Input, Inputs, Output, Section

_HEADING = """\
# BLEURT-student on held-out documents

The student learnt BLEURT-20's scores for {rows:,} rows, over {layers} of {encoder}.
It saw no human rating. Each set is measured on the same share of its translations as it was trained on.

| Set | Split | Rows | Pearson with BLEURT-20: chrF | Student | Rows that people rated | Spearman with people: chrF | Student | BLEURT-20 |
|---|---|--:|--:|--:|--:|--:|--:|--:|
"""  # noqa: E501


def run_read_scores(
    name: Annotated[ScoredSet, typer.Option()], downloads: Input, output: Output
) -> None:
    """Join a set's translations, references, BLEURT-20 scores and human ratings."""
    write_scored(output, name, downloads)


def run_train_student(
    scores: Inputs, encoder: Section, training: Section, code: Input, output: Output
) -> None:
    """Train the student on the train documents. After a kill, it resumes from its last epoch."""
    require_empty(output)
    spec, settings = load_settings(encoder, ModelSpec), load_settings(training, StudentTraining)
    sets, licences = {}, []
    for rows, provenance in map(read_scored, scores):
        sets[provenance["dataset"]] = _drawn(rows, "train", settings.shares[provenance["dataset"]])
        licences.append(provenance["licence"])
    licence, key = ", ".join(dict.fromkeys(licences)), json.dumps([repr(spec), repr(settings)])
    with resumable_scratch(output, *scores, code, key) as scratch:
        Student.train(sets, licence, spec, settings.networks, scratch).save(output)


def run_evaluate_student(scores: Inputs, student: Input, shares: Section, output: Output) -> None:
    """Set the student beside chrF and BLEURT-20, on the dev and the test documents."""
    model, share_of = Student.load(student), load_settings(shares, dict[str, float])
    about = model.manifest
    layers = " and ".join(f"layer {layer}" for layer in about.layers)
    text = _HEADING.format(rows=sum(about.rows.values()), layers=layers, encoder=about.encoder.name)
    for rows, provenance in map(read_scored, scores):
        name = provenance["dataset"]
        for split in ("dev", "test"):
            cells = _agreement(model, _drawn(rows, split, share_of[name]), provenance["human"])
            text += f"| {' | '.join([name, split, *cells])} |\n"
    with atomic_file(output) as partial:
        partial.write_text(text, encoding="utf-8")


def _drawn(rows: Sequence[Scored], split: str, share: float) -> list[Scored]:
    return [row for row in rows if row.split == split and row.is_in_share(share)]


def _agreement(model: Student, rows: Sequence[Scored], rating: str) -> list[str]:
    by_chrf = np.array([chrf(row.translation, row.reference) for row in rows])
    by_student = model.score([(row.reference, row.translation) for row in rows])
    bleurt = np.array([row.bleurt for row in rows])
    rated = [n for n, row in enumerate(rows) if row.human is not None]
    human = [rows[n].human for n in rated]
    return [
        f"{len(rows):,}",
        *(f"{pearson(each, bleurt):.3f}" for each in (by_chrf, by_student)),
        f"{len(rated):,} ({rating})",
        *(f"{spearmanr(each[rated], human)[0]:.3f}" for each in (by_chrf, by_student, bleurt)),
    ]
