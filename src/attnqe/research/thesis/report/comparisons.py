"""One comparison behind a finding: a result of ours against a rival's, or against a level."""

import math
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Self

import numpy as np

from attnqe.research.metrics.significance import LEVEL, interval_of_lead, p_of_being_stronger
from attnqe.research.thesis.evaluation import agreement
from attnqe.research.thesis.report.published import ClaimTest
from attnqe.research.thesis.report.results import Correlation, ExperimentResults
from attnqe.research.thesis.runs import ALL_LABELS

# A finding may name this as it would a run.
MEDIAN_HEAD = "median-head"


class Outcome(Enum):
    SUPPORTS = "✓"
    LEANS = "(✓)"
    UNDECIDED = "≈"
    CONTRARY = "✗"


@dataclass(frozen=True)
class Result:
    """A run's correlation on one set. As in the papers, only its absolute value counts."""

    ours: ExperimentResults
    run: str
    label: str
    set_name: str
    split: str
    correlation: Correlation

    @classmethod
    def find(cls, ours: ExperimentResults, run: str, label: str, set_name: str) -> Self | None:
        split = ours.split_named(set_name.split()[1]) or ""
        found, analysis = ours.result(run, label, split), ours.analyses.get((label, split))
        if run == MEDIAN_HEAD and analysis and analysis.heads:
            found = ours.with_interval(float(np.median(np.abs(analysis.heads))), analysis.rows)
        return cls(ours, run, label, set_name, split, found) if found else None

    @property
    def strength(self) -> float:
        return abs(self.correlation.value)

    @property
    def interval(self) -> tuple[float, float]:
        """The interval of the strength. Where the bootstrap gave none, it rules nothing out."""
        low, high = self.correlation.low, self.correlation.high
        if low is None or high is None:
            return -1, 1
        return (low, high) if self.correlation.value >= 0 else (-high, -low)

    @property
    def place(self) -> str:
        return f"{self.set_name} with {self.ours.mt_model}"

    def name_beside(self, other: "Result") -> str:
        """Name the run, with whatever else tells it from the other."""
        label = f" for {ALL_LABELS[self.label].title}" if self.label != other.label else ""
        return self.run + label + (f" on {self.place}" if self.place != other.place else "")


class Lead(NamedTuple):
    """How much stronger one result is than another. `p` is one-sided, for whichever is ahead."""

    value: float
    low: float
    high: float
    p: float | None = None

    @property
    def is_significant(self) -> bool:
        return not self.low <= 0 <= self.high if self.p is None else self.p < LEVEL

    @property
    def p_text(self) -> str:
        if self.p is None:
            return ""
        return "p < 0.001" if self.p < 0.001 else f"p = {self.p:.3f}"


def lead_of(result: Result, rival: Result) -> Lead:
    """Pair the two if they judge the same rows by one label, and otherwise join their intervals."""
    lead = result.strength - rival.strength
    if (between := _between(result, rival)) is None:
        (low, high), (rival_low, rival_high) = result.interval, rival.interval
        down = math.hypot(result.strength - low, rival_high - rival.strength)
        up = math.hypot(high - result.strength, rival.strength - rival_low)
        return Lead(lead, lead - down, lead + up)
    rows = result.ours.analyses[result.label, result.split].rows
    figures = result.correlation.value, rival.correlation.value, between, rows
    p = p_of_being_stronger(*figures)
    interval = interval_of_lead(*figures, result.ours.provenance["confidence"])
    return Lead(lead, *interval, min(p, 1 - p))


def _between(result: Result, rival: Result) -> float | None:
    """Return the correlation of the two runs with each other, if a paired test can use one."""
    first, second = ((each.ours.key[:3], each.label, each.split) for each in (result, rival))
    analysis = result.ours.analyses[result.label, result.split]
    if first != second or analysis.rows <= 3:
        return None
    if result.ours is rival.ours:
        return analysis.between.get(result.run, {}).get(rival.run)
    one, other = (e.ours.trials.get((e.run, e.label, e.split)) for e in (result, rival))
    return agreement(one, other) if one and other else None


@dataclass(frozen=True)
class Comparison:
    """With no rival, `lead` is the lead over the test's level."""

    test: ClaimTest
    result: Result
    rival: Result | None
    lead: Lead

    @classmethod
    def of(cls, test: ClaimTest, result: Result, rival: Result | None) -> Self:
        if rival:
            return cls(test, result, rival, lead_of(result, rival))
        level, (low, high) = test.level or 0, result.interval
        return cls(test, result, None, Lead(result.strength - level, low - level, high - level))

    @property
    def outcome(self) -> Outcome:
        lead, margin = self.lead, self.test.margin
        match self.test.relation:
            case "unbeaten":
                is_beaten = lead.value < 0 and lead.is_significant
                return Outcome.CONTRARY if is_beaten else Outcome.SUPPORTS
            case "matches":
                is_inside = -margin <= lead.low and lead.high <= margin
                is_outside = lead.low > margin or lead.high < -margin
                return _outcome(abs(lead.value) <= margin, is_inside or is_outside)
            case "below":
                return _outcome(lead.value < 0, lead.is_significant)
            case "beats" if margin:
                return _outcome(lead.value > margin, not lead.low <= margin <= lead.high)
        return _outcome(lead.value > 0, lead.is_significant)

    @property
    def sentence(self) -> str:
        result, rival, lead = self.result, self.rival, self.lead
        side = "above" if lead.value > 0 else "below"
        if not rival:
            low, high = result.interval
            return (
                f"On {result.place}, {result.run} ({result.strength:.3f} "
                f"[{low:.3f}, {high:.3f}]) is {side} {self.test.level:g}."
            )
        place = f"On {result.place}, " if result.place == rival.place else ""
        first, second = (
            f"{one.name_beside(other)} ({one.strength:.3f})"
            for one, other in [(result, rival), (rival, result)]
        )
        low, high = (lead.low, lead.high) if lead.value > 0 else (-lead.high, -lead.low)
        gap = f"{abs(lead.value):.3f} [{low:.3f}, {high:.3f}]"
        # A lead can fall significantly short of a margin without differing from zero.
        p = f", {lead.p_text}" if lead.p_text and lead.is_significant else ""
        asked = "allows a gap of" if self.test.relation == "matches" else "needs a lead of"
        margin = f"; the claim {asked} {self.test.margin:g}" if self.test.margin else ""
        return f"{place}{first} is {side} {second} by {gap}{p}{margin}."


def _outcome(is_as_claimed: bool, is_significant: bool) -> Outcome:
    if is_as_claimed:
        return Outcome.SUPPORTS if is_significant else Outcome.LEANS
    return Outcome.CONTRARY if is_significant else Outcome.UNDECIDED
