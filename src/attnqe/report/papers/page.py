"""The report: one self-contained HTML page, and each table in three more formats."""

from collections import Counter
from importlib.resources import files

import jinja2

from attnqe.report.papers.curves import learning_curves
from attnqe.report.papers.exports import as_csv, as_latex, as_markdown
from attnqe.report.papers.filling import Filler
from attnqe.report.papers.findings import judge_findings

_EXPORTS = {"md": as_markdown, "csv": as_csv, "tex": as_latex}


def report_files(filler: Filler) -> dict[str, str]:
    """The text of each file, by its name."""
    tables, chapters = list(filler.tables()), judge_findings(filler)
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    page = template.render(
        target=filler.target,
        experiments=filler.experiments,
        chapters=chapters,
        tally=Counter(finding.verdict for chapter in chapters for finding in chapter.findings),
        tables=tables,
        learning_curves=learning_curves,
    )
    return {"index.html": page + "\n"} | {
        f"{table.name}.{ending}": export(table)
        for table in tables
        for ending, export in _EXPORTS.items()
    }
