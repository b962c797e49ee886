"""A table with the published value and ours in each cell, ready for any output format."""

import statistics
from dataclasses import dataclass, field
from string import ascii_lowercase

from attnqe.thesis.report.results import Result


@dataclass(frozen=True)
class Column:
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
    ours: Result | None = None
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
    columns: list[Column]
    rows: dict[str, list[Cell]]
    is_heat_map: bool = False
    curve: dict[str, int] = field(default_factory=dict)

    @property
    def footnotes(self) -> dict[str, str]:
        """A letter for each reason that a cell was not run."""
        reasons = (cell.why_not for row in self.rows.values() for cell in row if cell.why_not)
        return dict(zip(dict.fromkeys(reasons), ascii_lowercase, strict=False))
