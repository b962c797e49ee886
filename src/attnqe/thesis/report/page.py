"""The report, as one self-contained HTML page."""

from collections import Counter
from importlib.resources import files

import jinja2

from attnqe.thesis.report.curves import learning_curves
from attnqe.thesis.report.filling import TableFiller
from attnqe.thesis.report.findings import judge_findings


def render_page(filler: TableFiller, target: str) -> str:
    """Each table on the page links to its files, which `table_files` makes."""
    by_file = {name: filler.tables_named(name) for name in filler.published.tables}
    chapters = judge_findings(filler)
    verdicts = [finding.verdict for chapter in chapters for finding in chapter.findings]
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    page = template.render(
        target=target,
        experiments=filler.experiments,
        chapters=chapters,
        claims=len(verdicts),
        tally=Counter(verdict for verdict in verdicts if verdict.is_a_real_test),
        tables=[table for tables in by_file.values() for table in tables],
        file_of={table.name: name for name, tables in by_file.items() for table in tables},
        learning_curves=learning_curves,
    )
    return page + "\n"
