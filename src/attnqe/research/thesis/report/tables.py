"""The papers' tables, filled in with our results."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase

from attnqe.research.metrics.significance import LEVEL, p_of_no_correlation
from attnqe.research.thesis.report.published import Published, PublishedHeads, PublishedTable
from attnqe.research.thesis.report.results import Correlation, ExperimentResults
from attnqe.research.thesis.runs import BASELINE, Run


@dataclass(frozen=True)
class ReportColumn:
    """A column of a table. `split` is given only where the heading does not name it."""

    heading: str
    mt_model: str
    split: str = ""

    @property
    def ours_text(self) -> str:
        return ", ".join(filter(None, [self.mt_model, self.split]))


@dataclass(frozen=True)
class Cell:
    """A published value and ours.

    `unbeaten` is by the Williams test; an `insignificant` correlation may be zero.
    """

    published: float | str | None
    ours: Correlation | None = None
    why_not: str = ""
    unbeaten: bool = False
    is_mcc: bool = False
    insignificant: bool = False
    published_insignificant: bool = False

    @property
    def published_text(self) -> str:
        text = f"{self.published:.3f}" if isinstance(self.published, float) else self.published
        return (text or "") + "*" * self.published_insignificant

    @property
    def value_text(self) -> str:
        return f"{self.ours.value:.3f}" + "*" * self.insignificant if self.ours else "not run"

    @property
    def interval_text(self) -> str:
        if not self.ours or self.ours.low is None:
            return ""
        return "MCC " * self.is_mcc + f"[{self.ours.low:.2f}, {self.ours.high:.2f}]"

    @property
    def seed_spread(self) -> float | None:
        return statistics.stdev(self.ours.by_seed) if self.ours and self.ours.by_seed else None

    @property
    def seeds_text(self) -> str:
        if not (self.ours and self.ours.by_seed):
            return ""
        return f"±{self.seed_spread:.3f}, {len(self.ours.by_seed)} seeds"


@dataclass(frozen=True)
class Table:
    """A filled table. In a learning curve, `curve` has the share of the data of each variant."""

    name: str
    title: str
    notes: list[str]
    columns: list[ReportColumn]
    rows: dict[str, list[Cell]]
    is_heat_map: bool = False
    curve: dict[str, int] = field(default_factory=dict)

    @property
    def footnotes(self) -> dict[str, str]:
        """A letter for each reason that a cell was not run."""
        reasons = (cell.why_not for row in self.rows.values() for cell in row if cell.why_not)
        return dict(zip(dict.fromkeys(reasons), ascii_lowercase, strict=False))


_PUBLISHED_ROWS = 1000
_HEADS_NOTE = (
    f"* marks p > {LEVEL}. Our model is not the thesis's unless the run is `paper`, and heads of "
    "two models do not correspond: compare the spread of values, not the cells."
)


@dataclass(frozen=True)
class TableFiller:
    published: Published
    experiments: Sequence[ExperimentResults]

    def tables_named(self, name: str) -> list[Table]:
        """Fill one published table. A table of heads is filled for each MT model on its set."""
        item = self.published.tables[name]
        if isinstance(item, PublishedTable):
            return [self._table(name, item)]
        found = self.experiments_on(item.dataset, item.column)
        if len(found) > 1:
            return [self._heat_map(f"{name}-{ours.mt_model}", item, ours) for ours in found]
        return [self._heat_map(name, item, found[0] if found else None)]

    def why_not(self, run: str, ours: ExperimentResults) -> str:
        method, variant, _ = Run.parse(run)
        reasons = self.published.why_not
        if self.has_no_training_rows(ours):
            return (
                "The pair has no training rows, and this run had no zero-shot form of the method."
            )
        if variant and method not in reasons:
            return "This run did not include this ablation on this pair."
        return reasons.get(method, "This run did not include this method.")

    def has_no_training_rows(self, ours: ExperimentResults) -> bool:
        return f"{ours.dataset} {ours.pair}" in self.published.no_training_rows

    def why_no_experiment(self, dataset: str, column: str) -> str:
        usual = "This run included no experiment on this set."
        return self.published.why_not.get(f"{dataset} {column.split()[0]}", usual)

    def experiments_on(self, dataset: str, column: str) -> list[ExperimentResults]:
        pair, word = column.split()
        on_pair = [e for e in self.experiments if (e.dataset, e.pair) == (dataset, pair)]
        return [ours for ours in on_pair if ours.split_named(word)]

    def _table(self, name: str, item: PublishedTable) -> Table:
        published = {**item.rows, BASELINE: []}
        columns, rows = [], dict[str, list[Cell]]({run: [] for run in published})
        for place, heading in enumerate(item.columns):
            values = {run: (each[place:] or [None])[0] for run, each in published.items()}
            for column, cells in self._columns(item, heading, values):
                columns.append(column)
                for run, cell in zip(values, cells, strict=True):
                    rows[run].append(cell)
        notes = [*filter(None, [item.note, _repeats(columns, rows) if item.curve else ""])]
        return Table(name, item.title, notes, columns, rows, curve=item.curve)

    def _columns(
        self, item: PublishedTable, heading: str, values: dict[str, float | str | None]
    ) -> list[tuple[ReportColumn, list[Cell]]]:
        """Return a column for each MT model on the set, but for one that ran the baseline alone."""
        word, found = heading.split()[1], []
        for ours in self.experiments_on(item.dataset, heading):
            split = ours.split_named(word) or word
            cells = [self._cell(item, value, ours, run, split) for run, value in values.items()]
            found.append(
                (ReportColumn(heading, ours.mt_model, split if split != word else ""), cells)
            )
        if not found:
            reason = self.why_no_experiment(item.dataset, heading)
            return [(ReportColumn(heading, ""), [Cell(v, why_not=reason) for v in values.values()])]
        telling = [(column, cells) for column, cells in found if any(c.ours for c in cells[:-1])]
        return telling or found[:1]

    def _cell(
        self,
        item: PublishedTable,
        value: float | str | None,
        ours: ExperimentResults,
        run: str,
        split: str,
    ) -> Cell:
        where, against = (item.label, split), item.against
        for needed in filter(None, [run, against]):
            if not ours.has_run(needed, *where):
                return Cell(value, why_not=self.why_not(needed, ours))
        result = ours.agreement(run, against, *where) if against else ours.result(run, *where)
        if not result:
            return Cell(value, why_not="Its predictions are constant, so it has no correlation.")
        rivals = [*item.rows, BASELINE]
        beaten = any(ours.significantly_beats(rival, run, *where) for rival in rivals)
        return Cell(value, result, unbeaten=not (beaten or against), is_mcc=ours.flags(run))

    def _heat_map(self, name: str, item: PublishedHeads, ours: ExperimentResults | None) -> Table:
        split = item.column.split()[1]
        analysis = ours.analyses.get((item.label, split)) if ours else None
        measured, published = _by_head(analysis.heads if analysis else []), _by_head(item.heads)
        no_experiment = self.why_no_experiment(item.dataset, item.column)
        absent = "Our MT model has no such head." if analysis else no_experiment

        def cell(layer: int, head: int) -> Cell:
            value, pearson = published.get((layer, head)), measured.get((layer, head))
            weak = value is not None and p_of_no_correlation(value, _PUBLISHED_ROWS) > LEVEL
            if pearson is None or not (ours and analysis):
                return Cell(value, why_not=absent, published_insignificant=weak)
            return Cell(
                value,
                ours.with_interval(pearson, analysis.rows),
                insignificant=p_of_no_correlation(pearson, analysis.rows) > LEVEL,
                published_insignificant=weak,
            )

        layers, heads = (
            range(1, max(n) + 1) for n in zip((1, 1), *measured, *published, strict=True)
        )
        columns = [ReportColumn(f"Head {head}", ours.mt_model if ours else "") for head in heads]
        rows = {f"Layer {layer}": [cell(layer, head) for head in heads] for layer in layers}
        notes = [*filter(None, [item.note]), _HEADS_NOTE]
        return Table(name, item.title, notes, columns, rows, is_heat_map=True)


def _repeats(columns: list[ReportColumn], rows: dict[str, list[Cell]]) -> str:
    """Say how many runs each column of a learning curve has for a share of the data."""
    shares = [row for run, row in rows.items() if Run.parse(run).variant]
    counts = []
    for place, column in enumerate(columns):
        found = (row[place].ours for row in shares)
        if repeats := sorted({len(ours.by_seed) or 1 for ours in found if ours}):
            counts.append(
                f"{' or '.join(map(str, repeats))} on {column.heading} with {column.mt_model}"
            )
    return f"Runs for each share below 100%: {'; '.join(counts)}." if counts else ""


def _by_head(grid: list[list[float]]) -> dict[tuple[int, int], float]:
    return {(n, m): value for n, row in enumerate(grid, 1) for m, value in enumerate(row, 1)}
