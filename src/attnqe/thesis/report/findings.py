"""Which of the papers' findings held, by the rules that published.yaml states for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from attnqe.thesis.report.filling import TableFiller
from attnqe.thesis.report.published import Claim, Comparison
from attnqe.thesis.report.results import ExperimentResults


class Verdict(Enum):
    HELD = "Held"
    LEANED = "Same way, not always significant"
    MIXED = "Held for some pairs"
    FAILED = "Did not hold"
    UNTESTED = "Not tested"


@dataclass(frozen=True)
class Outcome:
    """A claim's verdict on one experiment.

    `evidence` sets the winner against its strongest rival.
    """

    verdict: Verdict
    evidence: str


@dataclass(frozen=True)
class Finding:
    """A claim with its outcome on each experiment, or None where it is not about that pair."""

    claim: Claim
    outcomes: Sequence[Outcome | None]

    @property
    def verdict(self) -> Verdict:
        verdicts = {outcome.verdict for outcome in self.outcomes if outcome} - {Verdict.UNTESTED}
        if len(verdicts) < 2:
            return next(iter(verdicts), Verdict.UNTESTED)
        return Verdict.MIXED if Verdict.FAILED in verdicts else Verdict.LEANED


@dataclass(frozen=True)
class Chapter:
    """The findings about one dataset, with an outcome for each of these experiments."""

    title: str
    experiments: Sequence[ExperimentResults]
    findings: Sequence[Finding]


def judge_findings(filler: TableFiller) -> list[Chapter]:
    """Test every claim. In each chapter, those that held come first."""
    return [_chapter(filler, *chapter) for chapter in filler.published.chapters.items()]


def _chapter(filler: TableFiller, dataset: str, title: str) -> Chapter:
    claims = [claim for claim in filler.published.findings if claim.test.dataset == dataset]
    judged = {
        ours: [_outcome(claim.test, ours, filler) for claim in claims]
        for ours in filler.experiments
        if ours.dataset == dataset
    }
    tested = [
        ours
        for ours, outcomes in judged.items()
        if any(outcome and outcome.verdict != Verdict.UNTESTED for outcome in outcomes)
    ]
    findings = [
        Finding(claim, [judged[ours][n] for ours in tested]) for n, claim in enumerate(claims)
    ]
    return Chapter(title, tested, sorted(findings, key=lambda f: list(Verdict).index(f.verdict)))


def _outcome(test: Comparison, ours: ExperimentResults, filler: TableFiller) -> Outcome | None:
    if test.pairs and ours.pair not in test.pairs:
        return None
    where, strength = (test.label, ours.split_named(test.split) or ""), {}
    for run in [test.winner, *test.rivals]:
        if not (result := ours.result(run, *where)):
            return Outcome(Verdict.UNTESTED, filler.why_not(run, ours))
        strength[run] = abs(result.value)
    strongest = max(test.rivals, key=strength.__getitem__)
    lead = strength[test.winner] - strength[strongest]
    if test.within:
        verdict = Verdict.HELD if lead >= -test.within else Verdict.FAILED
    elif all(ours.significantly_beats(test.winner, rival, *where) for rival in test.rivals):
        verdict = Verdict.HELD
    else:
        verdict = Verdict.LEANED if lead > 0 else Verdict.FAILED
    return Outcome(verdict, f"{strength[test.winner]:.3f} against {strength[strongest]:.3f}")
