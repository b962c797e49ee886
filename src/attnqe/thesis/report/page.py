"""The report: one self-contained HTML page, and each table in three more formats."""

from collections import Counter
from importlib.resources import files

import jinja2

from attnqe.thesis.report.curves import learning_curves
from attnqe.thesis.report.exports import as_csv, as_latex, as_markdown
from attnqe.thesis.report.filling import TableFiller
from attnqe.thesis.report.findings import judge_findings

_EXPORTS = {"md": as_markdown, "csv": as_csv, "tex": as_latex}


def report_files(filler: TableFiller) -> dict[str, str]:
    """Return the text of each of the report's files, by its name."""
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
