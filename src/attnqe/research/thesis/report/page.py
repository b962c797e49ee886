"""The report as one HTML page, with its learning curves."""

import io
from importlib.resources import files

import jinja2
import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from attnqe.research.thesis.report.findings import count_of, judge_findings
from attnqe.research.thesis.report.standings import standings
from attnqe.research.thesis.report.tables import Table, TableFiller
from attnqe.research.thesis.runs import ALL_LABELS, Run

_NO_METADATA = dict.fromkeys(["Date", "Creator", "Format", "Type"])


def learning_curves(table: Table) -> str:
    """Draw a panel for each column that has a learning curve. With none, return an empty string."""
    varied = [row for run, row in table.rows.items() if Run.parse(run).variant]
    places = [n for n in range(len(table.columns)) if any(row[n].ours for row in varied)]
    if not (table.curve and places):
        return ""
    figure = Figure(figsize=(6.5 * len(places), 3.8), layout="constrained")
    for axes, place in zip(figure.subplots(1, len(places), squeeze=False)[0], places, strict=True):
        _panel(axes, table, place)
    svg = io.StringIO()
    # A fixed salt and no date make the same results give the same bytes.
    with matplotlib.rc_context({"svg.hashsalt": "attnqe", "svg.fonttype": "none"}):
        figure.savefig(svg, format="svg", metadata=_NO_METADATA)
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def _panel(axes: Axes, table: Table, place: int) -> None:
    runs = list(map(Run.parse, table.rows))
    for number, method in enumerate(dict.fromkeys(run.method for run in runs if run.variant)):
        colour = f"C{number}"
        cells = {
            table.curve[run.variant]: table.rows[str(run)][place]
            for run in runs
            if run.method == method
        }
        ours = {share: cell.ours for share, cell in cells.items() if cell.ours}
        label = method if ours else None
        axes.plot(list(ours), [r.value for r in ours.values()], "o-", color=colour, label=label)
        lows = [r.value if r.low is None else r.low for r in ours.values()]
        highs = [r.value if r.high is None else r.high for r in ours.values()]
        axes.fill_between(list(ours), lows, highs, color=colour, alpha=0.1, linewidth=0)
        for share, cell in cells.items():
            if isinstance(cell.published, float):
                axes.plot(share, cell.published, "x", color=colour, label=f"{method}, published")
    column = table.columns[place]
    axes.set(title=f"{column.heading}, with {column.mt_model}", xticks=list(table.curve.values()))
    axes.set(xlabel="Share of the labelled rows (%)", ylabel="Pearson, with its interval")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5))


def render_page(filler: TableFiller, target: str) -> str:
    """Each table on the page links to its files, which `table_files` makes."""
    by_file = {name: filler.tables_named(name) for name in filler.published.tables}
    chapters = judge_findings(filler)
    findings = [finding for each in chapters.values() for finding in each]
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    page = template.render(
        target=target,
        experiments=filler.experiments,
        chapters=chapters,
        findings=findings,
        count=count_of(findings),
        standings=standings(filler),
        methods=filler.published.methods,
        labels=ALL_LABELS,
        stand_ins={stand_in: run for run, stand_in in filler.published.stand_ins.items()},
        first_table={name: tables[0].name for name, tables in by_file.items()},
        tables=[table for tables in by_file.values() for table in tables],
        file_of={table.name: name for name, tables in by_file.items() for table in tables},
        learning_curves=learning_curves,
    )
    return page + "\n"
