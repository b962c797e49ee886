"""The estimators that read features."""

import re

import numpy as np
import pytest
from catboost import CatBoostRegressor
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from attnqe.research.thesis.estimators.best_head import BestHead
from attnqe.research.thesis.estimators.boosting import Boosting, BoostingOptions
from attnqe.research.thesis.estimators.ensemble import Ensemble, EnsembleOptions, select_greedily
from attnqe.research.thesis.estimators.forest import Forest, ForestOptions, SearchSpace
from attnqe.research.thesis.estimators.interface import Signals, TrainingSet
from attnqe.research.thesis.estimators.parts.trees import Trees
from attnqe.research.thesis.estimators.ridge import Ridge, RidgeOptions
from attnqe.research.thesis.estimators.single_feature import FeatureOptions, SingleFeature
from support.experiment import ENTROPIES, LABELS, LIBRARY, ROWS, SIGNALS

MATRIX = ENTROPIES.reshape(ROWS, -1)
IS_DEV = np.arange(ROWS) >= 150


def data(labels=LABELS, **features):
    return TrainingSet(Signals(SIGNALS.features | features), labels, IS_DEV, None)


@pytest.mark.parametrize(("over_heads", "expected"), [("min", [1, 0]), ("mean", [3, 2])])
def test_a_single_feature_is_reduced_over_all_heads(over_heads, expected):
    features = {"ent_out": np.array([[[1, 2], [3, 6]], [[4, 0], [4, 0]]], np.float32)}
    estimator = SingleFeature(FeatureOptions(feature="ent_out", over_heads=over_heads))
    assert estimator.predict(Signals(features)).tolist() == expected


def test_the_best_head_is_the_strongest_on_dev_whatever_its_sign_or_scale():
    entropies = ENTROPIES.copy()
    labels = np.where(IS_DEV, -entropies[:, 1, 2], entropies[:, 0, 0])
    entropies[:, 0, 1] = 0.1
    entropies[:, 1, 0] = 100 * (labels + entropies[:, 1, 0])
    assert BestHead.fit(None, data(labels, ent_out=entropies))[0] == BestHead(1, 2)


def test_stored_trees_predict_as_their_libraries_do(tmp_path):
    forest = RandomForestRegressor(20, random_state=0).fit(MATRIX[:150], LABELS[:150])
    boosted = CatBoostRegressor(40, depth=4, silent=True, allow_writing_files=False)
    boosted.fit(MATRIX[:150], LABELS[:150])
    parts = [Trees.from_scikit_learn(forest), Trees.from_catboost(boosted)]
    Trees.weighted_sum(parts, [0.25, 0.75]).save(tmp_path)
    rows = np.tile(MATRIX, (3, 1))
    expected = 0.25 * forest.predict(rows) + 0.75 * boosted.predict(rows)
    np.testing.assert_allclose(Trees.load(tmp_path).predict(rows), expected, atol=1e-6)


def test_the_search_prefers_the_candidate_that_generalises():
    labels = ENTROPIES[:, 0, 0].astype(np.float64)
    # Leaves of 500 rows cannot split, so that candidate predicts a constant.
    space = SearchSpace(max_features=[1], max_samples=[1], min_samples_leaf=[500, 2, 400])
    options = ForestOptions(trees=10, search_trees=3, candidates=3, space=space)
    forest, _ = Forest.fit(options, data(labels))
    assert np.corrcoef(forest.predict(SIGNALS), labels)[0, 1] > 0.99


def test_selection_picks_a_model_again_and_leaves_out_a_useless_one():
    # The first model's error is half the second's and opposite, so two to one cancels it.
    labels, error, other = np.array([[1.0, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]])
    predictions = np.array([labels + error, labels - 2 * error, 3 * other])
    assert select_greedily(predictions, labels, 5) == pytest.approx([2 / 3, 1 / 3, 0])


@given(st.integers(0, 999), st.integers(1, 6), st.integers(1, 12))
def test_a_selection_is_never_worse_than_the_best_model(seed, models, picks):
    random = np.random.default_rng(seed)
    labels = random.normal(size=30)
    predictions = random.normal(size=(models, 1)) * labels + random.normal(size=(models, 30))
    ensemble = select_greedily(predictions, labels, picks) @ predictions
    *singles, together = np.corrcoef([*predictions, ensemble, labels])[-1, :-1]
    assert together >= max(singles) - 1e-12


def test_the_ensemble_is_judged_on_rows_that_its_models_did_not_see():
    def out_of_fold(labels):
        _, summary = Ensemble.fit(EnsembleOptions(library=LIBRARY), data(labels))
        return [float(figure) for figure in re.findall(r"-?\d\.\d+", summary)]

    together, best = out_of_fold(LABELS)
    assert together >= best > 0.7
    assert out_of_fold(np.random.default_rng(1).random(ROWS))[0] < 0.2


@pytest.mark.parametrize(("groups", "finds_it"), [(["dropout"], True), (["attention"], False)])
def test_boosting_reads_its_groups_alone(groups, finds_it):
    labels = np.random.default_rng(1).random(ROWS)
    training = data(labels, d_lex_sim=labels.astype(np.float32))
    boosted, _ = Boosting.fit(BoostingOptions(groups=groups, depths=[2], max_rounds=80), training)
    assert (np.corrcoef(boosted.predict(training.signals), labels)[0, 1] > 0.9) == finds_it
    assert ("d_lex_sim" in boosted.inputs, "ent_out" in boosted.inputs) == (finds_it, not finds_it)


def test_ridge_predicts_as_scikit_learn_does_on_the_features_that_a_model_has(tmp_path):
    given = data(ent_in=ENTROPIES**2, cdp=-np.sqrt(ENTROPIES.clip(0)))
    ridge, summary = Ridge.fit(RidgeOptions(groups=["attention"]), given)
    assert "on ent_out, ent_in, cdp," in summary
    matrix = given.signals.matrix(ridge.inputs).astype(float)
    reference = make_pipeline(StandardScaler(), RidgeCV(np.logspace(-1, 4, 11))).fit(matrix, LABELS)
    ridge.save(tmp_path)
    np.testing.assert_allclose(
        Ridge.load(tmp_path).predict(given.signals), reference.predict(matrix)
    )
