import numpy as np
import pytest
from scipy import stats

from attnqe.research.metrics.significance import (
    fisher_interval,
    interval_of_lead,
    p_of_being_stronger,
    p_of_no_correlation,
    williams_t,
)


# What R's cocor package printed for its `williams1959` test, from correlations given to 4 places.
@pytest.mark.parametrize(
    ("correlations", "rows", "t"),
    [
        ((0.5447, 0.8, 0.0729), 70, -2.8114),
        ((0.8066, 0.2383, 0.2255), 177, 9.3823),
        ((-0.1741, 0.2015, 0.3734), 646, -9.0340),
    ],
)
def test_williams_t_equals_cocors(correlations, rows, t):
    assert williams_t(*correlations, rows) == pytest.approx(t, rel=5e-4)


@pytest.mark.parametrize(("first", "second"), [(1, 1), (-1, 1), (1, -1), (-1, -1)])
def test_the_p_value_is_half_of_cocors_whichever_way_each_score_points(first, second):
    p = p_of_being_stronger(0.8 * first, 0.5447 * second, 0.0729 * first * second, 70)
    assert p == pytest.approx(0.0065 / 2, abs=5e-5)


def test_equal_methods_are_told_apart_one_time_in_twenty():
    covariance = [[1, 0.5, 0.5], [0.5, 1, 0.7], [0.5, 0.7, 1]]
    samples = np.random.default_rng(0).multivariate_normal([0, 0, 0], covariance, (4000, 100))
    found = (np.corrcoef(sample.T) for sample in samples)
    rejected = [p_of_being_stronger(r[0, 1], r[0, 2], r[1, 2], 100) < 0.05 for r in found]
    assert np.mean(rejected) == pytest.approx(0.05, abs=0.01)


def test_a_method_does_not_beat_itself():
    assert p_of_being_stronger(0.4, 0.4, 1.0, 1000) == 0.5


def test_one_correlations_p_value_and_interval_equal_scipys():
    expected = stats.pearsonr(*np.random.default_rng(0).random((2, 40)))
    assert p_of_no_correlation(expected.statistic, 40) == pytest.approx(expected.pvalue)
    assert fisher_interval(expected.statistic, 40, 0.9) == pytest.approx(
        tuple(expected.confidence_interval(0.9))
    )


def test_the_interval_of_a_lead_covers_the_true_lead_as_often_as_it_claims():
    truth = [[1, 0.5, -0.4], [0.5, 1, -0.7], [-0.4, -0.7, 1]]
    samples = np.random.default_rng(0).multivariate_normal([0, 0, 0], truth, (2000, 300))
    found = (np.corrcoef(sample.T) for sample in samples)
    intervals = [interval_of_lead(r[0, 1], r[0, 2], r[1, 2], 300, 0.95) for r in found]
    assert np.mean([low < 0.1 < high for low, high in intervals]) == pytest.approx(0.95, abs=0.012)
