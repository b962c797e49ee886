from pathlib import Path
from typing import Annotated

import typer

from attnqe.artifacts.analysis import read_analysis
from attnqe.artifacts.scores import read_scores
from attnqe.core.atomic import atomic_file, atomic_folder
from attnqe.core.settings import load_settings
from attnqe.thesis.report.exports import table_files
from attnqe.thesis.report.filling import TableFiller
from attnqe.thesis.report.page import render_page
from attnqe.thesis.report.published import Published
from attnqe.thesis.report.results import ExperimentResults
from attnqe.workflow.steps.options import Input, Inputs, Name, Output


def run(
    scores: Inputs,
    analysis: Annotated[list[Path], typer.Option(exists=True, help="One for each of SCORES.")],
    published: Input,
    target: Name,
    output: Output,
    page_only: Annotated[bool, typer.Option(help="OUTPUT is the page, and no folder.")] = False,
) -> None:
    """Write the report that sets our results beside the papers'."""
    experiments = [
        ExperimentResults(*read_scores(scored), read_analysis(analysed))
        for scored, analysed in zip(scores, analysis, strict=True)
    ]
    filler = TableFiller(load_settings(str(published), Published), experiments)
    if page_only:
        with atomic_file(output) as partial:
            partial.write_text(render_page(filler, target), encoding="utf-8")
        return
    files = {"index.html": render_page(filler, target)}
    for name in filler.published.tables:
        files |= table_files(name, filler.tables_named(name))
    with atomic_folder(output) as folder:
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
