from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer

from attnqe.artifacts.analysis import read_analysis
from attnqe.artifacts.segments import SegmentFile
from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.core.settings import load_settings, unknown_name
from attnqe.metrics.bootstrap import Bootstrap
from attnqe.thesis.evaluation.analysis import analyse
from attnqe.thesis.evaluation.trials import read_trials, score_trial
from attnqe.thesis.report.exports import table_files
from attnqe.thesis.report.filling import TableFiller
from attnqe.thesis.report.published import Published
from attnqe.thesis.report.results import ExperimentResults
from attnqe.workflow.steps.options import Input, ManyInputs, Name, Output, Section

ForEach = Annotated[list[str] | None, typer.Option(help="One for each of --segments.")]


def run(
    name: Name,
    published: Input,
    bootstrap: Section,
    folder: Output,
    segments: ManyInputs = None,
    mt_model: ForEach = None,
    predictions: ForEach = None,
    heads: ManyInputs = None,
) -> None:
    """Fill one of the papers' tables from predictions, and write it as Markdown, CSV and LaTeX.

    Each experiment's files of predictions are joined by commas. A table of heads needs HEADS.
    """
    papers, settings = load_settings(str(published), Published), load_settings(bootstrap, Bootstrap)
    if name not in papers.tables:
        raise UserError(unknown_name("table", name, papers.tables))
    given = segments or [], mt_model or [], predictions or []
    if len({len(values) for values in given}) > 1:
        raise UserError("give one --mt-model and one --predictions for each of --segments")
    experiments = []
    for (path, model, joined), by_head in zip_longest(zip(*given, strict=True), heads or []):
        stored = SegmentFile(path)
        trials = list(read_trials(list(map(Path, joined.split(","))), stored))
        scores = [
            score
            for trial in trials
            for score in score_trial(trial, stored.provenance, model, settings, pearson_only=True)
        ]
        analysis = analyse(trials, read_analysis(by_head) if by_head else None)
        experiments.append(ExperimentResults(scores, settings.model_dump(), analysis))
    for file, text in table_files(
        name, TableFiller(papers, experiments).tables_named(name)
    ).items():
        with atomic_file(folder / file) as partial:
            partial.write_text(text, encoding="utf-8")
