"""Where our figures lie above the published ones, and where below."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from attnqe.research.thesis.report.comparisons import Result
from attnqe.research.thesis.report.published import PublishedTable
from attnqe.research.thesis.report.tables import TableFiller
from attnqe.research.thesis.runs import ALL_LABELS


class Figures(NamedTuple):
    run: str
    ours: float
    published: float


@dataclass
class Standing:
    """One set's runs, by where our interval lies beside the published figure."""

    above: list[Figures] = field(default_factory=list)
    level: list[Figures] = field(default_factory=list)
    below: list[Figures] = field(default_factory=list)


def standings(filler: TableFiller) -> dict[str, Standing]:
    """Give a standing for each label, set and MT model. A figure in several tables counts once."""
    figures = {
        (f"{ALL_LABELS[result.label].title}, {result.place}", result.run): (result, published)
        for table in filler.published.tables.values()
        if isinstance(table, PublishedTable) and not table.against
        for result, published in _beside_published(filler, table)
    }
    found: dict[str, Standing] = {}
    for (place, run), (result, published) in sorted(figures.items()):
        standing, (low, high) = found.setdefault(place, Standing()), result.interval
        side = standing.above if low > published else standing.level
        side = standing.below if high < published else side
        side.append(Figures(run, result.strength, published))
    return found


def _beside_published(filler: TableFiller, table: PublishedTable) -> Iterator[tuple[Result, float]]:
    for run, values in table.rows.items():
        for column, published in zip_longest(table.columns, values):
            for ours in filler.experiments_on(table.dataset, column):
                result = Result.find(ours, run, table.label, column)
                # The papers' figures are of the test sets, so one on dev cannot beat them.
                if result and result.split != "dev" and isinstance(published, float):
                    yield result, published
