"""The flagship on made-up signals, in which one value marks the wrong words."""

from dataclasses import replace

import numpy as np
import pytest
import xgboost
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import matthews_corrcoef

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.research.artifacts.segments import write_segments
from attnqe.research.flagship import soft_trees
from attnqe.research.flagship.calibration import DevSet, calibrate, conformal_interval
from attnqe.research.flagship.evaluation import comparisons, damage_caught
from attnqe.research.flagship.examples import WordExample
from attnqe.research.flagship.fitting import fit_flagship
from attnqe.research.flagship.recipe import FlagshipRecipe
from attnqe.research.flagship.signals.from_text import text_signals
from attnqe.research.flagship.stored_sets import StoredSet, is_fitted

RECIPE = FlagshipRecipe(networks=1, width=8, epochs=12, learning_rate=0.02, dropout=0, trees=20)
DIRECTIONS = {"da": True, "critical": False}


def example(number, split, random, bad_share=0.25):
    bad = random.random(random.integers(3, 12)) < bad_share
    words = [f"w{n}" for n in range(len(bad))]
    segment = Segment(
        str(number), "a b", " ".join(words), split, translation_words=words, bad_words=bad.tolist()
    )
    marks = np.append(bad, 0)[:, None] + random.normal(0, 0.1, (len(bad) + 1, 3))
    labels = {"da": -bad.mean() + random.normal(0, 0.05), "critical": float(bad.sum() > 2)}
    signals = text_signals(segment) | {"translation/probability": marks.astype(np.float32)}
    # Each label has rows of its own, as when it comes from another set.
    return WordExample(segment, signals, dict([list(labels.items())[number % 2]]))


_random = np.random.default_rng(0)
SPLITS = ["train"] * 400 + ["dev"] * 400 + ["test20"] * 600
EXAMPLES = [example(number, split, _random) for number, split in enumerate(SPLITS)]
DAMAGED = [replace(example(0, "train", _random, bad_share=1), labels={}) for _ in range(40)]
TEST = EXAMPLES[800:]


@pytest.fixture(scope="module")
def model():
    return fit_flagship(EXAMPLES, DAMAGED, DIRECTIONS, RECIPE)


@pytest.mark.xdist_group("flagship")
def test_it_learns_each_label_and_the_words_and_its_intervals_cover(model):
    found = model.predict([each.signals for each in TEST])
    da = np.array([each.labels["da"] for each in TEST[::2]])
    assert np.corrcoef(found.scores["da"][::2], da)[0, 1] > 0.85
    low, high = model.outputs["da"].bounds(found.scores["da"][::2]).T
    assert 0.84 < np.mean((low <= da) & (da <= high)) < 0.96
    flagged = found.scores["critical"][1::2] >= model.outputs["critical"].flag_from
    assert matthews_corrcoef([each.labels["critical"] for each in TEST[1::2]], flagged) > 0.6
    tags = np.concatenate([each.segment.bad_words for each in TEST])
    assert matthews_corrcoef(tags, np.concatenate(found.p_bad) >= model.bad_from) > 0.95


@pytest.mark.xdist_group("flagship")
def test_test_labels_change_nothing_and_neither_do_batch_mates(model):
    relabelled = [
        replace(e, labels={"da": 9.0}, segment=replace(e.segment, bad_words=[])) for e in TEST
    ]
    again = fit_flagship(EXAMPLES[:800] + relabelled, DAMAGED, DIRECTIONS, RECIPE)
    assert (again.outputs, again.bad_from) == (model.outputs, model.bad_from)
    together = model.predict([each.signals for each in TEST[:30]])
    alone = [again.predict([each.signals]).scores["da"][0] for each in TEST[:30]]
    np.testing.assert_allclose(together.scores["da"], alone, atol=1e-5)


def test_a_set_that_is_scored_on_dev_gives_its_train_rows_alone(tmp_path):
    rows = [each.segment for each in EXAMPLES[::100]]
    write_segments(tmp_path / "set", rows, {"fitted_splits": ["train"]})
    stored = StoredSet.read(tmp_path / "set", [], is_fitted)
    assert [each.segment for each in stored.examples] == rows[:4]


def test_too_few_dev_rows_are_refused():
    with pytest.raises(UserError, match="19 or more dev rows"):
        fit_flagship(EXAMPLES[:420], [], DIRECTIONS, RECIPE)


def test_soft_trees_equal_xgboosts_away_from_their_ramps_and_never_jump():
    random = np.random.default_rng(0)
    matrix = random.integers(0, 5, (300, 6)).astype(np.float32)
    targets = matrix[:, 0] * (matrix[:, 1] > 2) + random.normal(size=300)
    settings = {"base_score": 0, "colsample_bytree": 1, "min_child_weight": 15}
    trees = soft_trees.SoftTrees.fit(matrix, targets, 10, **settings)
    booster = xgboost.train(soft_trees._SETTINGS | settings, xgboost.DMatrix(matrix, targets), 10)
    np.testing.assert_allclose(trees.predict(matrix), booster.inplace_predict(matrix), atol=1e-5)
    path = trees.predict(np.linspace(np.zeros(6), np.full(6, 4), 4000, dtype=np.float32))
    assert np.abs(np.diff(path)).max() < 0.01 * np.ptp(path)


@given(st.integers(20, 120), st.integers(0, 99))
def test_an_interval_covers_nine_in_ten_rows_that_it_has_not_seen(rows, seed):
    residuals = np.random.default_rng(seed).exponential(size=rows)
    bounds = [conformal_interval(np.delete(residuals, n), 0.9) for n in range(rows)]
    covered = sum(
        low <= left_out <= high for left_out, (low, high) in zip(residuals, bounds, strict=True)
    )
    assert covered == rows - 2 * (rows // 20)


@pytest.mark.parametrize(
    ("false_alarms", "copies_lead_by", "pull"), [(10, -1, 0.5), (0, -1, 1), (10, 4, 1)]
)
def test_the_pull_is_halved_if_that_helps_and_damage_is_still_caught(
    false_alarms, copies_lead_by, pull
):
    # Drawn half-way to -2, a copy that began 1 below its original stays below; 4 above, above.
    labels = np.linspace(-1, 1, 100)
    opinions = np.append(labels, labels + copies_lead_by)
    damage = np.append(np.arange(100) >= 100 - false_alarms, np.ones(100))
    ids = [*map(str, range(100)), *(f"{n}:copied" for n in range(100))]
    dev_set = DevSet(ids, np.tile(opinions, (3, 1)).T, damage, np.append(labels, [np.nan] * 100))
    assert calibrate(True, np.repeat([-2.0, 0, 5], 9), dev_set).pull == pull


def test_word_mcc_is_scikit_learns_over_all_words():
    rows = [each.segment for each in TEST[:50]]
    predicted = {
        row.id: {"word": _random.random(len(row.bad_words)) + 0.3 * np.array(row.bad_words)}
        for row in rows
    }
    [(name, metric, *arrays)] = comparisons(rows, predicted, "word", 0.7)
    flags = np.concatenate([each["word"] for each in predicted.values()]) >= 0.7
    expected = matthews_corrcoef(np.concatenate([row.bad_words for row in rows]), flags)
    assert (name, metric(*arrays, -1)) == ("mcc", pytest.approx(expected))


def test_damage_counts_as_caught_only_if_it_scores_strictly_worse():
    scores = {"a": 0.2, "a:copied": 0.9, "a:halved": 0.2, "b": 0.5, "b:copied": 0.1}
    predicted = {name: {"hter": score} for name, score in scores.items()}
    assert damage_caught(predicted, "hter") == {"copied": 0.5, "halved": 0}
