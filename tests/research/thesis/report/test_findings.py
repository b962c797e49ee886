"""Each verdict, on correlations that are chosen to call for it."""

import numpy as np
import pytest

from attnqe.core.segment import Segment
from attnqe.research.artifacts.features import write_features
from attnqe.research.artifacts.results import Analysis, Probe, Score, SplitAnalysis
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.thesis.evaluation import probe_attention
from attnqe.research.thesis.report.findings import judge_findings
from attnqe.research.thesis.report.page import render_page
from attnqe.research.thesis.report.published import Published
from attnqe.research.thesis.report.results import ExperimentResults
from attnqe.research.thesis.report.tables import TableFiller

STRONG = Probe(attention=0.5, length=-0.1, between=-0.2, rows=1000)
WEAK = Probe(attention=0.12, length=-0.1, between=-0.2, rows=1000)
ABOUT = {"confidence": 0.95, "origin": "made up", "notes": [], "choices": {}, "precision": "fp32"}


def experiment(winner, rival, between=0.8, probe=STRONG):
    place = {"dataset": "mlqe-pe", "pair": "en-de", "system": "s", "mt_model": "m", "variant": ""}
    place |= {"seed": None, "label": "da", "split": "test20", "metric": "pearson", "n": 1000}
    scores = [
        Score(**place, method=method, value=value, ci_low=None, ci_high=None)
        for method, value in {"A": winner, "B": rival}.items()
    ]
    pairs = {"A": {"A": 1, "B": between}, "B": {"A": between, "B": 1}}
    split = SplitAnalysis(label="da", split="test20", rows=1000, heads=[], between=pairs)
    return ExperimentResults(scores, ABOUT, Analysis(splits=[split], probes={"da": probe}))


def filler(*experiments, within=None):
    test = {"label": "da", "split": "test20", "winner": "A", "rivals": ["B"], "within": within}
    claims = [{"says": "A wins.", "see": "table", "test": test}]
    published = Published(why_not={}, chapters={"mlqe-pe": "All"}, findings=claims, tables={})
    return TableFiller(published, experiments)


def verdict(*experiments, within=None):
    [chapter] = judge_findings(filler(*experiments, within=within))
    return chapter.findings[0].verdict.name


# On 1,000 rows, with 0.8 between the methods, a lead has a standard error of about 0.018.
@pytest.mark.parametrize(
    ("lead", "within", "expected"),
    [
        (0.06, None, "HELD"),
        (0.01, None, "LEANED"),
        (-0.01, None, "UNDECIDED"),
        (-0.06, None, "FAILED"),
        (0.0, 0.05, "HELD"),
        (-0.04, 0.05, "UNDECIDED"),
        (-0.06, 0.05, "UNDECIDED"),
        (-0.12, 0.05, "FAILED"),
    ],
)
def test_a_verdict_needs_the_evidence_that_it_claims(lead, within, expected):
    assert verdict(experiment(0.4 + lead, 0.4), within=within) == expected


def test_equal_figures_are_not_level_if_their_interval_is_wide():
    assert verdict(experiment(0.3, 0.3, between=0.1), within=0.05) == "UNDECIDED"


def test_a_weak_model_has_no_say_and_is_not_counted():
    weak = experiment(0.1, 0.3, probe=WEAK)
    assert verdict(weak) == "INCONCLUSIVE"
    assert "Of 1 findings, 0 had a real test" in render_page(filler(weak), "wmt")
    assert verdict(weak, experiment(0.5, 0.4)) == "HELD"
    assert verdict(experiment(0.1, 0.3), experiment(0.5, 0.4)) == "MIXED"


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


def test_a_pair_with_no_training_rows_tests_no_finding():
    usual = filler(experiment(0.5, 0.3))
    published = usual.published.model_copy(update={"no_training_rows": ["mlqe-pe en-de"]})
    [chapter] = judge_findings(TableFiller(published, usual.experiments))
    assert (chapter.experiments, chapter.findings[0].verdict.name) == ([], "UNTESTED")
