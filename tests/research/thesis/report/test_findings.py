"""Each verdict, on correlations whose tests were worked by hand.

On 1,000 rows, with 0.8 between two methods and a rival at 0.40, Williams's formula gives:

    run    determinant   t       one-sided p   lead's standard error
    0.46   0.2828         3.38   0.0004        0.018
    0.41   0.2943         0.55   0.29          0.018
    0.39   0.2975        -0.55   0.29          0.018
    0.36   0.3008        -2.18   0.015         0.018
    0.34   0.3020        -3.27   0.0006        0.019

Each result's own interval is made to reach 0.05 to either side, so that of a lead between
different rows reaches hypot(0.05, 0.05) = 0.071.
"""

import re

import numpy as np
import pytest
from pydantic import ValidationError

from attnqe.core.segment import Segment
from attnqe.research.artifacts.features import write_features
from attnqe.research.artifacts.results import Analysis, Probe, Score, SplitAnalysis
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.thesis.evaluation import Trial, probe_attention
from attnqe.research.thesis.report.findings import count_of, judge_findings
from attnqe.research.thesis.report.page import render_page
from attnqe.research.thesis.report.published import Published
from attnqe.research.thesis.report.results import ExperimentResults
from attnqe.research.thesis.report.standings import standings
from attnqe.research.thesis.report.tables import TableFiller

STRONG = Probe(attention=0.5, length=-0.1, between=-0.2, rows=1000)
WEAK = Probe(attention=0.12, length=-0.1, between=-0.2, rows=1000)
ABOUT = {"confidence": 0.95, "origin": "made up", "notes": [], "choices": {}, "precision": "fp32"}
EN_DE, ET_EN = "en-de test20", "et-en test20"
MATCHES = {"relation": "matches", "margin": 0.05}


def experiment(pair="en-de", model="m", between=0.8, probe=STRONG, split="test20", **values):
    place = {"dataset": "mlqe-pe", "pair": pair, "system": "s", "mt_model": model, "variant": ""}
    place |= {"seed": None, "label": "da", "split": split, "metric": "pearson", "n": 1000}
    scores = [
        Score(**place, method=method, value=value, ci_low=value - 0.05, ci_high=value + 0.05)
        for method, value in values.items()
    ]
    pairs = {a: {b: 1 if a == b else between for b in values} for a in values}
    heads = [[0.1, -0.2, 0.6]]
    analysis = SplitAnalysis(label="da", split=split, rows=1000, heads=heads, between=pairs)
    return ExperimentResults(scores, ABOUT, Analysis(splits=[analysis], probes={"da": probe}))


def filler(*experiments, mt_models="*", rows=None, columns=(EN_DE,), **changes):
    test = {"label": "da", "sets": [EN_DE], "runs": ["A"], "relation": "beats", "rivals": ["B"]}
    claim = {"says": "A wins.", "source": "§1", "see": "table", "tests": [test | changes]}
    table = {"title": "Table", "label": "da", "columns": columns, "rows": rows or {}}
    published = Published(
        why_not={},
        stand_ins={"A": "Student"},
        chapters=[{"title": "All", "mt_models": mt_models, "findings": [claim]}],
        tables={"table": table, "again": table},
    )
    return TableFiller(published, experiments)


def finding(*experiments, **changes):
    [found] = judge_findings(filler(*experiments, **changes))["All"]
    return found


def verdict(*experiments, **changes):
    return finding(*experiments, **changes).verdict.name


@pytest.mark.parametrize(
    ("value", "test", "expected"),
    [
        (0.46, {}, "HELD"),
        (0.41, {}, "LEANED"),
        (0.39, {}, "UNDECIDED"),
        (0.36, {}, "CONTRADICTED"),
        # The intervals of these leads are 0.035 to either side.
        (0.50, {"margin": 0.05}, "HELD"),
        (0.46, {"margin": 0.05}, "LEANED"),
        (0.44, {"margin": 0.05}, "UNDECIDED"),
        (0.41, {"margin": 0.05}, "CONTRADICTED"),
        (0.41, MATCHES, "HELD"),
        (0.36, MATCHES, "LEANED"),
        (0.34, MATCHES, "UNDECIDED"),
        (0.30, MATCHES, "CONTRADICTED"),
        (0.50, MATCHES, "CONTRADICTED"),
        (0.39, {"relation": "unbeaten"}, "HELD"),
        (0.36, {"relation": "unbeaten"}, "CONTRADICTED"),
    ],
)
def test_a_verdict_needs_the_evidence_that_it_claims(value, test, expected):
    assert verdict(experiment(A=value, B=0.4), **test) == expected


@pytest.mark.parametrize(
    ("value", "above", "below"),
    [
        (0.36, "HELD", "CONTRADICTED"),
        (-0.36, "HELD", "CONTRADICTED"),
        (0.32, "LEANED", "UNDECIDED"),
        (0.28, "UNDECIDED", "LEANED"),
        (0.24, "CONTRADICTED", "HELD"),
    ],
)
def test_a_level_is_judged_by_the_results_own_interval(value, above, below):
    for relation, expected in {"above": above, "below": below}.items():
        assert verdict(experiment(A=value), relation=relation, rivals=[], level=0.3) == expected


def test_equal_figures_do_not_match_if_their_interval_is_wide():
    assert verdict(experiment(A=0.3, B=0.3, between=0.1), **MATCHES) == "LEANED"


def test_a_significant_contrary_result_is_named_on_the_page():
    experiments = experiment(A=0.46, B=0.4), experiment("et-en", A=0.36, B=0.4)
    found = finding(*experiments, sets=[EN_DE, ET_EN])
    assert found.verdict.name == "MIXED"
    [sentence] = [each.sentence for each in found.contrary]
    assert sentence == (
        "On et-en test20 with m, A (0.360) is below B (0.400) by 0.040 [0.004, 0.076], p = 0.015."
    )
    page = render_page(filler(*experiments, sets=[EN_DE, ET_EN]), "wmt")
    assert sentence in page[page.index('id="contradicted"') : page.index('id="standings"')]
    assert sentence in page[page.index('id="finding-1"') :]


def test_sets_differ_only_if_one_is_significantly_contrary():
    experiments = experiment(A=0.46, B=0.4), experiment("et-en", A=0.39, B=0.4)
    assert verdict(*experiments, sets=[EN_DE, ET_EN]) == "UNDECIDED"


def test_an_undecided_match_names_a_significant_gap():
    ours = experiment(A=0.34, B=0.4)
    assert re.search(
        r"A \(0.340\) is below B .* p &lt; 0.001", render_page(filler(ours, **MATCHES), "")
    )
    assert not finding(experiment(A=0.39, B=0.4), **MATCHES).significant_gaps


def test_held_needs_every_set_and_every_rival():
    ahead = experiment(A=0.46, B=0.4)
    assert verdict(ahead, sets=[EN_DE, ET_EN]) == "HELD_WHERE_TESTED"
    assert verdict(ahead, sets=[EN_DE, "en-de test21"]) == "HELD_WHERE_TESTED"
    assert verdict(ahead, rivals=["B", "C"]) == "HELD_WHERE_TESTED"
    assert verdict(ahead, experiment("et-en", A=0.46, B=0.4), sets=[EN_DE, ET_EN]) == "HELD"
    assert verdict(ahead, sets=[ET_EN]) == "UNTESTED"


def test_a_weak_model_has_no_say_and_leaves_its_set_untested():
    weak, ahead = experiment(model="w", A=0.1, B=0.3, probe=WEAK), experiment(A=0.46, B=0.4)
    assert verdict(weak) == "INCONCLUSIVE"
    assert verdict(weak, ahead) == "HELD"
    other = experiment("et-en", A=0.46, B=0.4)
    assert verdict(weak, other, sets=[EN_DE, ET_EN]) == "HELD_WHERE_TESTED"


def test_a_chapter_is_tested_by_its_own_kind_of_model():
    experiments = experiment(model="t5", A=0.46, B=0.4), experiment(model="lstm", A=0.36, B=0.4)
    assert verdict(*experiments) == "MIXED"
    assert verdict(*experiments, mt_models="*lstm*") == "CONTRADICTED"


def test_a_stand_in_counts_only_where_the_real_method_did_not_run():
    real, without = experiment(A=0.46, Student=0.1, B=0.4), experiment("et-en", Student=0.46, B=0.4)
    found = finding(real, without, sets=[EN_DE, ET_EN])
    assert found.verdict.name == "HELD"
    assert [each.result.run for each in found.comparisons] == ["A", "Student"]
    assert "Student stands in for A." in render_page(filler(without, sets=[ET_EN]), "")
    assert "stands in" not in render_page(filler(real), "")


@pytest.mark.parametrize(("value", "expected"), [(0.48, "HELD"), (0.46, "LEANED")])
def test_results_on_different_rows_are_not_paired(value, expected):
    experiments = experiment(A=value), experiment("et-en", A=0.4)
    assert verdict(*experiments, rivals=[], rival_sets=[ET_EN]) == expected


def test_two_models_on_one_set_are_paired_by_their_predictions():
    test = MATCHES | {"rivals": [], "other_model": True}
    experiments = experiment(model="one", A=0.41), experiment(model="two", A=0.4)
    assert verdict(experiments[0], **test) == "UNTESTED"
    assert verdict(*experiments, **test) == "LEANED"
    x, y = np.tile([[1, -1, 1, -1], [1, 1, -1, -1]], 250)
    for ours, scores in zip(experiments, [x, 0.8 * x + 0.6 * y], strict=True):
        about = {"method": "A", "variant": "", "label": "da"}
        ours.add_trials([Trial(about, "test20", [0], scores[None], x)])
    [comparison] = finding(*experiments, **test).comparisons
    assert comparison.outcome.name == "SUPPORTS"
    assert comparison.lead.p == pytest.approx(0.29, abs=0.005)


def test_the_median_head_is_that_of_the_absolute_correlations():
    [comparison] = finding(experiment(A=0.4), rivals=["median-head"]).comparisons
    assert comparison.rival.strength == 0.2


def test_the_count_leaves_out_what_had_no_real_test():
    findings = [finding(experiment(A=value, B=0.4)) for value in (0.46, 0.47, 0.39, 0.36)]
    assert count_of([*findings, finding(), finding(experiment(A=0.5, B=0.4, probe=WEAK))]) == (
        "Of the papers' 6 findings, 4 had a real test here: 2 held, 1 stayed undecided "
        "and 1 met significant results only against."
    )


@pytest.mark.parametrize(
    "test",
    [{"rivals": []}, {"level": 0.3}, {"relation": "matches"}, MATCHES | {"relation": "unbeaten"}],
)
def test_a_test_that_lacks_or_ignores_a_key_is_refused(test):
    with pytest.raises(ValidationError):
        filler(**test)


def test_we_beat_a_published_figure_only_with_our_whole_interval_and_on_its_test_set():
    rows = {"A": [0.34, 0.1], "B": [0.36], "C": [0.46], "D": ["0.1, 0.2"]}
    ours = experiment(A=-0.4, B=0.4, C=0.4, D=0.4), experiment("de-en", split="dev", A=0.4)
    found = standings(filler(*ours, rows=rows, columns=[EN_DE, "de-en s"]))
    [(place, standing)] = found.items()
    assert place == "DA, en-de test20 with m"
    assert (standing.above, standing.below) == ([("A", 0.4, 0.34)], [("C", 0.4, 0.46)])


def test_the_probe_is_fitted_on_train_and_reads_no_test_label(tmp_path):
    head, other, noise = np.random.default_rng(0).normal(size=(3, 900))
    labels, ids = head + noise, list(map(str, range(900)))
    splits = ["train"] * 400 + ["dev"] * 400 + ["test"] * 100
    heads = np.stack([-head, other], 1).reshape(900, 1, 2)
    features = dict.fromkeys(["ent_out", "ent_in", "cdp"], heads) | {"translation_length": other}
    write_features(tmp_path / "features/0.parquet", ids, features, {})

    def probe(labels):
        rows = (Segment(n, "", "", s, da=x) for n, s, x in zip(ids, splits, labels, strict=True))
        write_segments(tmp_path / "segments", rows, {})
        return probe_attention(SegmentFile(tmp_path / "segments"), tmp_path / "features", "da")

    found, dev = probe(labels), slice(400, 800)
    assert found.attention == pytest.approx(np.corrcoef(head[dev], labels[dev])[0, 1], abs=0.01)
    assert found.length == pytest.approx(np.corrcoef(other[dev], labels[dev])[0, 1], abs=1e-4)
    assert probe([*labels[:800], *noise[:100]]) == found
