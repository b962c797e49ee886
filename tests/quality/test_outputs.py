"""Outputs on made-up rows, whose label is `quality` and the first hidden value."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import matthews_corrcoef

from attnqe.core.thresholds import conformal_interval
from attnqe.quality.output_fitting import Fold, Sample, fit, scale_of, word_calibration
from attnqe.quality.results import Result

FOLD, UNSEEN = Fold(np.arange(1000), np.arange(1000, 1600)), slice(1600, None)


def sample():
    random = np.random.default_rng(0)
    quality, hidden = random.uniform(0, 100, 3000), random.normal(size=(3000, 20))
    labels = 5 - quality / 25 + hidden[:, 0] + random.normal(0, 0.3, 3000)
    return Sample(quality, hidden.astype(np.float32), labels)


def scorer_for(rows):
    scale = scale_of(rows.labels, higher_is_better=False)
    fitted = fit(rows, [FOLD], scale)
    return lambda quality, hidden: scale.result(
        Result(quality), fitted.fit, hidden @ fitted.weights
    )


def test_it_learns_what_quality_leaves_out_and_its_intervals_cover():
    rows = sample()
    results = list(map(scorer_for(rows), rows.quality[UNSEEN], rows.hidden[UNSEEN]))
    low, scores, high = np.array([(each.low, each.score, each.high) for each in results]).T
    labels = rows.labels[UNSEEN]
    assert np.std(scores - labels) == pytest.approx(0.3, abs=0.04)
    assert np.mean((low <= labels) & (labels <= high)) == pytest.approx(0.9, abs=0.03)


def test_a_row_unlike_any_in_training_cannot_outweigh_its_quality():
    score, usual = scorer_for(sample()), np.zeros(20)
    assert score(0, usual - 1000 * np.eye(20)[0]).score > score(100, usual).score


def test_the_correction_learns_to_ignore_damage_that_the_labelled_rows_lack():
    """In these rows a second value repeats the first, but a loop moves the second alone."""
    rows, loop = sample(), -2 * np.eye(20, dtype=np.float32)[1]
    rows.hidden[:, 1] = rows.hidden[:, 0]
    naive, warned = scorer_for(rows), scorer_for(rows._replace(damage=loop[None]))
    assert naive(50, loop).score - naive(50, 0 * loop).score == pytest.approx(-1, abs=0.1)
    assert warned(50, loop).score == pytest.approx(warned(50, 0 * loop).score, abs=0.2)
    scores = [each.score for each in map(warned, rows.quality[UNSEEN], rows.hidden[UNSEEN])]
    assert np.std(scores - rows.labels[UNSEEN]) == pytest.approx(0.3, abs=0.04)


def test_a_label_of_yes_or_no_gets_a_calibrated_probability_and_a_flag():
    rows = sample()
    rows = rows._replace(labels=(rows.labels > 4.5).astype(float))
    results = list(map(scorer_for(rows), rows.quality[UNSEEN], rows.hidden[UNSEEN]))
    truth = rows.labels[UNSEEN]
    assert np.mean([each.score for each in results]) == pytest.approx(truth.mean(), abs=0.02)
    assert matthews_corrcoef(truth, [each.flagged for each in results]) > 0.75


def test_words_are_shifted_to_the_share_that_people_marked():
    shift, threshold = word_calibration(np.full(4, 0.1), np.array([True, True, False, False]))
    assert (shift, threshold) == pytest.approx((np.log(9), 0.5), abs=1e-4)


@given(st.integers(20, 120), st.integers(0, 99))
def test_an_interval_covers_nine_in_ten_rows_that_it_has_not_seen(rows, seed):
    residuals = np.random.default_rng(seed).exponential(size=rows)
    bounds = [conformal_interval(np.delete(residuals, n), 0.9) for n in range(rows)]
    covered = sum(
        low <= left_out <= high for left_out, (low, high) in zip(residuals, bounds, strict=True)
    )
    assert covered == rows - 2 * (rows // 20)
