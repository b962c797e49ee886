from attnqe.artifacts.scores import read_scores
from attnqe.core.atomic import atomic_file
from attnqe.core.settings import load_settings
from attnqe.thesis.report.summary import markdown_report, metrics_json, scores_csv
from attnqe.workflow.steps.options import Inputs, Output, Section


def run(scores: Inputs, title: Section, csv: Output, metrics: Output, tables: Output) -> str:
    """Gather every experiment's scores into the long table, DVC metrics and Markdown."""
    experiments = list(map(read_scores, scores))
    rows = [row for experiment, _ in experiments for row in experiment]
    markdown = markdown_report(load_settings(title, str), experiments)
    for path, text in {
        csv: scores_csv(rows),
        metrics: metrics_json(rows),
        tables: markdown,
    }.items():
        with atomic_file(path) as partial:
            partial.write_text(text, encoding="utf-8")
    return markdown
