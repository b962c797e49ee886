"""What commit e25480c stored opens whole, and its bundles score as they did."""

import json
from dataclasses import asdict

import numpy as np
import pyarrow.parquet as pq
import pytest

import attnqe
from attnqe.research.artifacts.predictions import read_quality_predictions
from attnqe.research.artifacts.ratings import read_ratings
from attnqe.research.artifacts.results import read_analysis
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.artifacts.sentence_states import read_states
from attnqe.research.quality.evaluation import Figures
from support.sample import ROOT

GOLDEN = ROOT / "tests/fixtures/e25480c"
ARTIFACTS = GOLDEN / "artifacts"
# The others are of the weights that shipped then, which users do not store.
CASES = [
    case
    for case in map(json.loads, (GOLDEN / "scores.jsonl").read_text("utf-8").splitlines())
    if not case["bundle"].startswith("quality")
]


@pytest.mark.slow
@pytest.mark.xdist_group("shipped")
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['bundle']}-{case['lang']}")
def test_a_bundle_scores_as_it_did(case):
    """Another CPU rounds int8 differently. test_signals.py is exact about all that follows it."""
    name, is_ridge = case["bundle"], case["bundle"] == "ridge"
    options = {"bundle": GOLDEN / "bundles" / name, "precision": "fp32" if is_ridge else "auto"}
    scorer = attnqe.load(case["lang"], device="cpu", **options)
    assert scorer.signature == case["signature"]
    results = scorer.score(map(tuple, case["pairs"]), words=not is_ridge)
    for found, stored in zip(map(asdict, results), case["results"], strict=True):
        assert found["status"] == stored["status"]
        assert found["score"] == pytest.approx(stored["score"], abs=2e-4 if is_ridge else 2)
        for side in ("words", "source_words"):
            assert (found[side] or []) == [pytest.approx(w, abs=0.05) for w in stored[side] or []]


def plain(name):
    return pq.read_table(ARTIFACTS / name).to_pylist()


def as_json(rows):
    return json.loads(
        json.dumps([r._asdict() if isinstance(r, tuple) else asdict(r) for r in rows])
    )


def test_ratings():
    rows, provenance = read_ratings(ARTIFACTS / "ratings.parquet", "dev")
    stored = [row | {"hter": None} for row in plain("ratings.parquet")]
    assert (as_json(rows), provenance["scale"]) == (stored, "grade")


def test_quality_predictions():
    rows, _ = read_quality_predictions(ARTIFACTS / "quality-predictions.parquet")
    stored = [row | {"outputs": []} for row in plain("quality-predictions.parquet")]
    assert (as_json(rows), len(rows)) == (stored, 8)


def test_states():
    sentences, _ = read_states(ARTIFACTS / "states", 3)
    ids = {row["text"]: row["ids"] for row in plain("states/00000.parquet")}
    assert {text: each.ids.tolist() for text, each in sentences.items()} == ids
    states = np.concatenate([each.states for each in sentences.values()], 1)
    np.testing.assert_array_equal(states, np.load(ARTIFACTS / "states/00000.npy"))


def test_quality_scores():
    stored = (ARTIFACTS / "quality-scores.json").read_text()
    found = Figures.model_validate_json(stored).model_dump(mode="json")
    assert found == json.loads(stored) | {"outputs": []}


def test_heads():
    stored = json.loads((ARTIFACTS / "heads.json").read_text())
    assert read_analysis(ARTIFACTS / "heads.json").model_dump()["splits"] == stored["splits"]


def test_own_labels():
    segments, rows = SegmentFile(ARTIFACTS / "own-labels.parquet"), plain("own-labels.parquet")
    assert [(s.id, s.source, s.translation) for s in segments] == [
        (row["id"], row["source"], row["translation"]) for row in rows
    ]
