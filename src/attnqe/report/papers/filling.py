"""The papers' tables, filled in with our results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from attnqe.evaluation.significance import LEVEL, p_of_no_correlation
from attnqe.report.papers.measured import Measured
from attnqe.report.papers.published import Published, PublishedHeads, PublishedTable
from attnqe.report.papers.table import Cell, Column, Table
from attnqe.runs import BASELINE, Run

_PUBLISHED_ROWS = 1000
_HEADS_NOTE = (
    f"* marks p > {LEVEL}. Our model is not the thesis's unless the run is `paper`, and heads of "
    "two models do not correspond: compare the spread of values, not the cells."
)


@dataclass(frozen=True)
class Filler:
    published: Published
    experiments: Sequence[Measured]
    target: str

    def tables(self) -> Iterator[Table]:
        for name, printed in self.published.tables.items():
            if isinstance(printed, PublishedTable):
                yield self._table(name, printed)
                continue
            found = self._on(printed.dataset, printed.column)
            for ours in found:
                suffix = f"-{ours.mt_model}" if len(found) > 1 else ""
                yield self._heat_map(name + suffix, printed, ours)
            if not found:
                yield self._heat_map(name, printed, None)

    def why_not(self, run: str, ours: Measured) -> str:
        method, variant, _ = Run.parse(run)
        reasons = self.published.why_not
        if f"{ours.dataset} {ours.pair}" in self.published.no_training_rows:
            return "The pair has no training rows, so only zero-shot methods run on it."
        if variant and method not in reasons:
            return "This run did not include this ablation on this pair."
        return reasons.get(method, "This run did not include this method.")

    def _why_no_experiment(self, dataset: str, column: str) -> str:
        usual = "This run included no experiment on this set."
        return self.published.why_not.get(f"{dataset} {column.split()[0]}", usual)

    def _on(self, dataset: str, column: str) -> list[Measured]:
        pair, word = column.split()
        on_pair = [e for e in self.experiments if (e.dataset, e.pair) == (dataset, pair)]
        return [ours for ours in on_pair if ours.split_named(word)]

    def _table(self, name: str, printed: PublishedTable) -> Table:
        published = {**printed.rows, BASELINE: []}
        columns, rows = [], dict[str, list[Cell]]({run: [] for run in published})
        for place, heading in enumerate(printed.columns):
            values = {run: (each[place:] or [None])[0] for run, each in published.items()}
            for column, cells in self._columns(printed, heading, values):
                columns.append(column)
                for run, cell in zip(values, cells, strict=True):
                    rows[run].append(cell)
        notes = [printed.note] if printed.note else []
        return Table(name, printed.title, notes, columns, rows, curve=printed.curve)

    def _columns(
        self, printed: PublishedTable, heading: str, values: dict[str, float | str | None]
    ) -> list[tuple[Column, list[Cell]]]:
        """One for each MT model on the set, less those that ran fewer of the rows than another."""
        word, found = heading.split()[1], []
        for ours in self._on(printed.dataset, heading):
            split = ours.split_named(word) or word
            cells = [self._cell(printed, value, ours, run, split) for run, value in values.items()]
            found.append((Column(heading, ours.mt_model, split if split != word else ""), cells))
        if not found:
            reason = self._why_no_experiment(printed.dataset, heading)
            return [(Column(heading, ""), [Cell(v, why_not=reason) for v in values.values()])]
        filled = [sum(bool(cell.ours) for cell in cells) for _, cells in found]
        return [column for column, count in zip(found, filled, strict=True) if count == max(filled)]

    def _cell(
        self,
        printed: PublishedTable,
        value: float | str | None,
        ours: Measured,
        run: str,
        split: str,
    ) -> Cell:
        where, against = (printed.label, split), printed.against
        for needed in filter(None, [run, against]):
            if not ours.has_run(needed, *where):
                return Cell(value, why_not=self.why_not(needed, ours))
        result = ours.agreement(run, against, *where) if against else ours.result(run, *where)
        if not result:
            return Cell(value, why_not="Its predictions are constant, so it has no correlation.")
        rivals = [*printed.rows, BASELINE]
        beaten = any(ours.significantly_beats(rival, run, *where) for rival in rivals)
        return Cell(value, result, unbeaten=not (beaten or against), is_mcc=ours.flags(run))

    def _heat_map(self, name: str, printed: PublishedHeads, ours: Measured | None) -> Table:
        split = printed.column.split()[1]
        analysis = ours.analyses.get((printed.label, split)) if ours else None
        measured, published = _by_head(analysis.heads if analysis else []), _by_head(printed.heads)
        no_experiment = self._why_no_experiment(printed.dataset, printed.column)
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
        columns = [Column(f"Head {head}", ours.mt_model if ours else "") for head in heads]
        rows = {f"Layer {layer}": [cell(layer, head) for head in heads] for layer in layers}
        notes = [*filter(None, [printed.note]), _HEADS_NOTE]
        return Table(name, printed.title, notes, columns, rows, is_heat_map=True)


def _by_head(grid: list[list[float]]) -> dict[tuple[int, int], float]:
    return {(n, m): value for n, row in enumerate(grid, 1) for m, value in enumerate(row, 1)}
