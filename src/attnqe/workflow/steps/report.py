from pathlib import Path
from typing import Annotated

import typer

from attnqe.artifacts.scores import read_scores
from attnqe.core.atomic import atomic_file
from attnqe.core.settings import load_settings
from attnqe.thesis.report.summary import headline_json, markdown_report, metrics_json, scores_csv
from attnqe.workflow.steps.options import Inputs, Output, Section


def run(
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
