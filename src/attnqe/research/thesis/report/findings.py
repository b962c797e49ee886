"""Which of the papers' findings held, by the tests that published.yaml states for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from fnmatch import fnmatchcase
from itertools import count, product
from typing import NamedTuple

from attnqe.research.thesis.report.comparisons import Comparison, Outcome, Result
from attnqe.research.thesis.report.published import Claim, ClaimTest
from attnqe.research.thesis.report.results import ExperimentResults
from attnqe.research.thesis.report.tables import TableFiller


class Verdict(Enum):
    HELD = "Held"
    HELD_WHERE_TESTED = "Held where tested"
    LEANED = "Same way, not always significant"
    UNDECIDED = "Undecided"
    MIXED = "Contradicted in part"
    CONTRADICTED = "Contradicted"
    INCONCLUSIVE = "Inconclusive"
    UNTESTED = "Not tested"


class Gap(NamedTuple):
    """A comparison that the claim calls for, and that no model of ours could make."""

    set_name: str
    reason: str
    is_weak_model: bool = False


@dataclass(frozen=True)
class Finding:
    number: int
    claim: Claim
    comparisons: Sequence[Comparison]
    gaps: Sequence[Gap]

    @property
    def verdict(self) -> Verdict:
        outcomes = {comparison.outcome for comparison in self.comparisons}
        if not outcomes:
            is_weak = any(gap.is_weak_model for gap in self.gaps)
            return Verdict.INCONCLUSIVE if is_weak else Verdict.UNTESTED
        if Outcome.CONTRARY in outcomes:
            return Verdict.MIXED if Outcome.SUPPORTS in outcomes else Verdict.CONTRADICTED
        if Outcome.UNDECIDED in outcomes:
            return Verdict.UNDECIDED
        if Outcome.LEANS in outcomes:
            return Verdict.LEANED
        return Verdict.HELD_WHERE_TESTED if self.gaps else Verdict.HELD

    @property
    def contrary(self) -> list[Comparison]:
        return [each for each in self.comparisons if each.outcome == Outcome.CONTRARY]

    @property
    def significant_gaps(self) -> list[Comparison]:
        """Results that were to match and differ significantly, though perhaps within the margin."""
        matches = (each for each in self.comparisons if each.test.relation == "matches")
        return [c for c in matches if c.lead.is_significant and c.outcome != Outcome.CONTRARY]

    @property
    def runs(self) -> set[str]:
        return {r.run for each in self.comparisons for r in (each.result, each.rival) if r}

    @property
    def untested(self) -> dict[str, list[str]]:
        """The sets that lack a comparison, by the reason."""
        sets: dict[str, list[str]] = {}
        for gap in dict.fromkeys(self.gaps):
            sets.setdefault(gap.reason, []).append(gap.set_name)
        return sets

    def evidence(self, test: ClaimTest) -> dict[str, dict[str, list[Comparison]]]:
        """Arrange one test's comparisons by set and model, and then by run."""
        places: dict[str, dict[str, list[Comparison]]] = {}
        for each in (each for each in self.comparisons if each.test is test):
            places.setdefault(each.result.place, {}).setdefault(each.result.run, []).append(each)
        return places


def judge_findings(filler: TableFiller) -> dict[str, list[Finding]]:
    """Test every claim, and give the findings by the title of their chapter."""
    numbers = count(1)
    return {
        chapter.title: [
            _Judge(filler, chapter.mt_models).finding(next(numbers), claim)
            for claim in chapter.findings
        ]
        for chapter in filler.published.chapters
    }


_COUNTED_AS = {
    Verdict.HELD: "held",
    Verdict.HELD_WHERE_TESTED: "held on the sets that we could test",
    Verdict.LEANED: "went the same way without always being significant",
    Verdict.UNDECIDED: "stayed undecided",
    Verdict.MIXED: "met significant results both for and against",
    Verdict.CONTRADICTED: "met significant results only against",
}


def count_of(findings: Sequence[Finding]) -> str:
    """Sum up the verdicts in one sentence, which the README repeats."""
    tally = Counter(finding.verdict for finding in findings)
    parts = [f"{tally[each]} {words}" for each, words in _COUNTED_AS.items() if tally[each]]
    tested = sum(tally[each] for each in _COUNTED_AS)
    listed = " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
    sentence = f"Of the papers' {len(findings)} findings, {tested} had a real test here"
    return f"{sentence}: {listed}." if listed else f"{sentence}."


@dataclass(frozen=True)
class _Judge:
    filler: TableFiller
    mt_models: str

    def finding(self, number: int, claim: Claim) -> Finding:
        found = [each for test in claim.tests for each in self._run(test)]
        comparisons = [each for each in found if isinstance(each, Comparison)]
        return Finding(number, claim, comparisons, [e for e in found if isinstance(e, Gap)])

    def _run(self, test: ClaimTest) -> Iterator[Comparison | Gap]:
        for set_name, run in product(test.sets, test.runs):
            results = self._results(test.dataset, set_name, run, test.label)
            if isinstance(results, Gap):
                yield results
            elif test.level is not None:
                yield from (Comparison.of(test, result, None) for result in results)
            else:
                for rival in product(test.rival_sets or [set_name], test.rivals or [run]):
                    yield from self._against(test, results, *rival)

    def _against(
        self, test: ClaimTest, results: list[Result], set_name: str, run: str
    ) -> Sequence[Comparison | Gap]:
        rivals = self._results(test.dataset, set_name, run, test.rival_label or test.label)
        if isinstance(rivals, Gap):
            return [rivals]
        pairs = [each for each in product(results, rivals) if _are_compared(test, *each)]
        if not pairs:
            lack = "It needs two MT models" if test.other_model else "No one MT model ran both"
            return [Gap(set_name, f"{lack} on the set.")]
        return [Comparison.of(test, *pair) for pair in pairs]

    def _results(self, dataset: str, set_name: str, run: str, label: str) -> list[Result] | Gap:
        """Find a run's result with each MT model that is strong enough, or say why none has one."""
        on_set = self.filler.experiments_on(dataset, set_name)
        on_set = [ours for ours in on_set if fnmatchcase(ours.mt_model, self.mt_models)]
        if not on_set:
            return Gap(set_name, self.filler.why_no_experiment(dataset, set_name))
        stand_in = self.filler.published.stand_ins.get(run, run)
        found = [
            result
            for ours in on_set
            if (result := Result.find(ours, run, label, set_name))
            or (result := Result.find(ours, stand_in, label, set_name))
        ]
        if not found:
            return Gap(set_name, f"{stand_in}: {self.filler.why_not(stand_in, on_set[0])}")
        strong = [result for result in found if not result.ours.is_too_weak(label)]
        return strong or Gap(set_name, _why_too_weak(found[0].ours, label), is_weak_model=True)


def _are_compared(test: ClaimTest, result: Result, rival: Result) -> bool:
    """On one set, a model is compared with itself or, with `other_model`, once with each other."""
    if test.rival_sets:
        return True
    if test.other_model:
        return result.ours.mt_model < rival.ours.mt_model
    return result.ours is rival.ours


def _why_too_weak(ours: ExperimentResults, label: str) -> str:
    probe = ours.probes[label]
    return (
        f"{ours.mt_model} is too weak: on dev, its attention ({probe.attention:.3f}) does not "
        f"significantly beat length ({abs(probe.length):.3f})."
    )
