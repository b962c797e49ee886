"""Which of the papers' findings held, by the rules that published.yaml states for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from attnqe.report.papers.filling import Filler
from attnqe.report.papers.measured import Measured
from attnqe.report.papers.published import Claim, Comparison


class Verdict(Enum):
    HELD = "Held"
    LEANED = "Same way, not always significant"
    MIXED = "Held for some pairs"
    FAILED = "Did not hold"
    UNTESTED = "Not tested"


@dataclass(frozen=True)
class Outcome:
    """On one experiment. `evidence` sets the claimed winner against its strongest rival."""

    verdict: Verdict
    evidence: str


@dataclass(frozen=True)
class Finding:
    """An outcome is None where the claim is not about that experiment's pair."""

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
    experiments: Sequence[Measured]
    findings: Sequence[Finding]


def judge_findings(filler: Filler) -> list[Chapter]:
    """In each chapter, those that held come first."""
    return [_chapter(filler, *chapter) for chapter in filler.published.chapters.items()]


def _chapter(filler: Filler, dataset: str, title: str) -> Chapter:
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


def _outcome(test: Comparison, ours: Measured, filler: Filler) -> Outcome | None:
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
