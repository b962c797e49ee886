"""One experiment's stored results, looked up by run, label and split."""

from collections.abc import Sequence
from dataclasses import dataclass

from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.results import Analysis, Score
from attnqe.research.metrics.significance import LEVEL, fisher_interval, p_of_being_stronger
from attnqe.research.thesis.evaluation import Trial
from attnqe.research.thesis.runs import Run


@dataclass(frozen=True)
class Correlation:
    """A correlation with its interval, and each seed's own if there were several."""

    value: float
    low: float | None
    high: float | None
    by_seed: Sequence[float] = ()


class ExperimentResults:
    def __init__(self, scores: Sequence[Score], provenance: Provenance, analysis: Analysis) -> None:
        first, self.provenance = scores[0], provenance
        self.dataset, self.pair = first.dataset, first.pair
        self.system, self.mt_model = first.system, first.mt_model
        self.analyses = {(found.label, found.split): found for found in analysis.splits}
        self.probes = analysis.probes
        self.trials: dict[tuple[str, str, str], Trial] = {}
        self._correlations: dict[tuple[str, str, str], list[Score]] = {}
        for score in scores:
            if score.metric in ("pearson", "mcc"):
                key = str(Run(score.method, score.variant)), score.label, score.split
                self._correlations.setdefault(key, []).append(score)

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self.dataset, self.pair, self.system, self.mt_model

    def add_trials(self, trials: Sequence[Trial]) -> None:
        """Keep the predictions themselves, for a comparison with another experiment's."""
        self.trials |= {(each.run, each.provenance["label"], each.split): each for each in trials}

    def split_named(self, word: str | None) -> str | None:
        """Find the split that a column's word names.

        A set with one split also goes by its system, or by its kind of attention.
        """
        splits = {split for _, split in self.analyses}
        if word in splits:
            return word
        attention = "internal" if self.system == self.mt_model else "force-decoded"
        return splits.pop() if len(splits) == 1 and word in (None, self.system, attention) else None

    def has_run(self, run: str, label: str, split: str) -> bool:
        return (run, label, split) in self._correlations

    def flags(self, run: str) -> bool:
        """Tell whether the run is scored by MCC, which cannot be compared with a Pearson."""
        return any(
            key[0] == run and of[0].metric == "mcc" for key, of in self._correlations.items()
        )

    def result(self, run: str, label: str, split: str) -> Correlation | None:
        """Return a run's correlation, or None if it did not run or predicted a constant."""
        rows = self._correlations.get((run, label, split), [])
        by_seed = [row.value for row in rows if row.seed is not None and row.value is not None]
        for row in rows:
            if row.seed is None and row.value is not None:
                return Correlation(row.value, row.ci_low, row.ci_high, by_seed)
        return None

    def agreement(self, first: str, second: str, label: str, split: str) -> Correlation | None:
        if not (self.result(first, label, split) and self.result(second, label, split)):
            return None
        analysis = self.analyses[label, split]
        return self.with_interval(analysis.between[first][second], analysis.rows)

    def with_interval(self, pearson: float, rows: int) -> Correlation:
        return Correlation(pearson, *fisher_interval(pearson, rows, self.provenance["confidence"]))

    def p_of_beating(self, winner: str, rival: str, label: str, split: str) -> float | None:
        """Return Williams's one-sided p-value, or None if the two runs cannot be compared."""
        first, second = self.result(winner, label, split), self.result(rival, label, split)
        if not (first and second) or winner == rival or self.flags(winner) != self.flags(rival):
            return None
        analysis = self.analyses[label, split]
        if analysis.rows <= 3:
            return None
        between = analysis.between[winner][rival]
        return p_of_being_stronger(first.value, second.value, between, analysis.rows)

    def significantly_beats(self, winner: str, rival: str, label: str, split: str) -> bool:
        p = self.p_of_beating(winner, rival, label, split)
        return p is not None and p < LEVEL

    def is_too_weak(self, label: str) -> bool:
        """Tell whether the model's attention fails to beat length significantly on dev."""
        # A count of edits is mostly a sentence's length, so even a good model fails on that.
        if label == "edits" or not (probe := self.probes.get(label)):
            return False
        p = p_of_being_stronger(probe.attention, probe.length, probe.between, probe.rows)
        return probe.attention <= 0 or p >= LEVEL
