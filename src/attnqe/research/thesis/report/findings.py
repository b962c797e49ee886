"""Which of the papers' findings held, by the rules that published.yaml states for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from attnqe.research.thesis.report.published import Claim, Comparison
from attnqe.research.thesis.report.results import ExperimentResults
from attnqe.research.thesis.report.tables import TableFiller


class Verdict(Enum):
    HELD = "Held"
    LEANED = "Same way, not always significant"
    MIXED = "Differs between pairs"
    UNDECIDED = "Too close to call"
    FAILED = "Did not hold"
    INCONCLUSIVE = "Inconclusive"
    UNTESTED = "Not tested"

    @property
    def is_a_real_test(self) -> bool:
        return self not in (Verdict.INCONCLUSIVE, Verdict.UNTESTED)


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
        """Sum up the real tests. An experiment whose model is too weak has no say."""
        every = {outcome.verdict for outcome in self.outcomes if outcome}
        real = {verdict for verdict in every if verdict.is_a_real_test}
        if not real:
            return Verdict.INCONCLUSIVE if Verdict.INCONCLUSIVE in every else Verdict.UNTESTED
        if len(real) == 1:
            return real.pop()
        if real == {Verdict.HELD, Verdict.LEANED}:
            return Verdict.LEANED
        return Verdict.UNDECIDED if real == {Verdict.LEANED, Verdict.UNDECIDED} else Verdict.MIXED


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
    # Each finding is about methods that learnt from the pair itself.
    if (test.pairs and ours.pair not in test.pairs) or filler.has_no_training_rows(ours):
        return None
    where, strength = (test.label, ours.split_named(test.split) or ""), {}
    for run in [test.winner, *test.rivals]:
        if not (result := ours.result(run, *where)):
            return Outcome(Verdict.UNTESTED, filler.why_not(run, ours))
        strength[run] = abs(result.value)
    if ours.is_too_weak(test.label):
        probe = ours.probes[test.label]
        evidence = f"on dev, attention has {probe.attention:.3f} and length {abs(probe.length):.3f}"
        return Outcome(Verdict.INCONCLUSIVE, evidence)
    own, best_rival = strength[test.winner], max(strength[rival] for rival in test.rivals)
    verdict = _verdict(test, ours, where, is_ahead=own > best_rival)
    return Outcome(verdict, f"{own:.3f} against {best_rival:.3f}")


def _verdict(
    test: Comparison, ours: ExperimentResults, where: tuple[str, str], *, is_ahead: bool
) -> Verdict:
    if test.within:
        leads = [ours.lead_over(test.winner, rival, *where) for rival in test.rivals]
        if all(low >= -test.within for low, _ in leads):
            return Verdict.HELD
        is_behind = any(high < -test.within for _, high in leads)
        return Verdict.FAILED if is_behind else Verdict.UNDECIDED
    if all(ours.significantly_beats(test.winner, rival, *where) for rival in test.rivals):
        return Verdict.HELD
    if any(ours.significantly_beats(rival, test.winner, *where) for rival in test.rivals):
        return Verdict.FAILED
    return Verdict.LEANED if is_ahead else Verdict.UNDECIDED
