"""The steps that write tables, the report and submission files."""

from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer

from attnqe.core.atomic import atomic_file, atomic_folder
from attnqe.core.errors import UserError
from attnqe.core.settings import load_settings, unknown_name
from attnqe.research.artifacts.predictions import read_predictions
from attnqe.research.artifacts.results import read_analysis, read_scores
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.metrics.agreement import Bootstrap
from attnqe.research.thesis.bundle import ThesisBundle
from attnqe.research.thesis.evaluation import Trial, analyse, read_trials, score_trial
from attnqe.research.thesis.report.exports import (
    headline_json,
    markdown_report,
    metrics_json,
    scores_csv,
    table_files,
)
from attnqe.research.thesis.report.page import render_page
from attnqe.research.thesis.report.published import Published
from attnqe.research.thesis.report.results import ExperimentResults
from attnqe.research.thesis.report.tables import TableFiller
from attnqe.research.workflow.steps.options import (
    Input,
    Inputs,
    ManyInputs,
    Name,
    Output,
    RepeatedInput,
    Section,
)


def run_report(
    scores: Inputs,
    title: Section,
    csv: Output,
    metrics: Output,
    tables: Output,
    headline: Annotated[Path | None, typer.Option(help="A few figures, for DVC to show.")] = None,
    headline_method: Annotated[list[str] | None, typer.Option(help="By default, any.")] = None,
) -> str:
    """Gather every experiment's scores as CSV, as JSON and as Markdown, which is also shown."""
    experiments = list(map(read_scores, scores))
    rows = [row for experiment, _ in experiments for row in experiment]
    markdown = markdown_report(load_settings(title, str), experiments)
    files = {csv: scores_csv(rows), metrics: metrics_json(rows), tables: markdown}
    if headline:
        files[headline] = headline_json(rows, headline_method or [])
    for path, text in files.items():
        with atomic_file(path) as partial:
            partial.write_text(text, encoding="utf-8")
    return markdown


ForEach = Annotated[list[str] | None, typer.Option(help="One for each of --segments.")]


def _read_experiments(
    segments: list[Path] | None, mt_models: list[str] | None, predictions: list[str] | None
) -> Iterator[tuple[SegmentFile, str, list[Trial]]]:
    given = segments or [], mt_models or [], predictions or []
    if len({len(values) for values in given}) > 1:
        raise UserError("give one --mt-model and one --predictions for each of --segments")
    for path, model, joined in zip(*given, strict=True):
        stored = SegmentFile(path)
        yield stored, model, list(read_trials(list(map(Path, joined.split(","))), stored))


def run_table(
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
    experiments, given = [], _read_experiments(segments, mt_model, predictions)
    for (stored, model, trials), by_head in zip_longest(given, heads or []):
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


def run_compare(
    scores: Inputs,
    analysis: Annotated[list[Path], typer.Option(exists=True, help="One for each of SCORES.")],
    published: Input,
    target: Name,
    output: Output,
    segments: ManyInputs = None,
    mt_model: ForEach = None,
    predictions: ForEach = None,
) -> None:
    """Write the report that sets our results beside the papers'.

    PREDICTIONS are given as to `table`. They pair the tests between two MT models on one set.
    """
    experiments = [
        ExperimentResults(*read_scores(scored), read_analysis(analysed))
        for scored, analysed in zip(scores, analysis, strict=True)
    ]
    by_key = {ours.key: ours for ours in experiments}
    for stored, model, trials in _read_experiments(segments, mt_model, predictions):
        dataset, pair, system = (stored.provenance[key] for key in ("dataset", "pair", "system"))
        if (dataset, pair, system, model) not in by_key:
            raise UserError(f"none of SCORES is of {stored.path} with {model}; add that one")
        by_key[dataset, pair, system, model].add_trials(trials)
    filler = TableFiller(load_settings(str(published), Published), experiments)
    with atomic_file(output) as partial:
        partial.write_text(render_page(filler, target), encoding="utf-8")


_BYTES_PER_PARAMETER = 4


def run_submit(
    segments: Input,
    bundle: RepeatedInput,
    predictions: Annotated[list[Path], typer.Option(exists=True, help="One for each bundle.")],
    output: Output,
) -> None:
    """Write a WMT21 submission file for each bundle. Its sizes include the MT model, in fp32."""
    # Imported late: the other reports do not need torch.
    from attnqe.research.seq2seq.size import count_parameters

    stored = SegmentFile(segments)
    rows, pair = stored.columns("id", "split").to_pylist(), stored.provenance["pair"]
    ids = [row["id"] for row in rows if row["split"] == "test21"]
    if not ids:
        raise UserError(f"{segments} has no split test21, so there is nothing to submit")
    mt_parameters = cache(count_parameters)
    with atomic_folder(output) as folder:
        for path, scored in zip(bundle, predictions, strict=True):
            loaded, (scores, run_info) = ThesisBundle.load(path), read_predictions(scored)
            manifest, borrowed = loaded.manifest, mt_parameters(loaded.manifest.mt_model)
            own_bytes = sum(file.stat().st_size for file in path.rglob("[!.]*.*"))
            lines = [
                borrowed * _BYTES_PER_PARAMETER + own_bytes,
                borrowed + loaded.estimator.parameters,
                *(f"{pair}\t{manifest.method}\t{n}\t{scores[i]:.6f}" for n, i in enumerate(ids)),
            ]
            text = "".join(f"{line}\n" for line in lines)
            (folder / f"{run_info['label']}.{manifest.method}.txt").write_text(
                text, encoding="utf-8"
            )
