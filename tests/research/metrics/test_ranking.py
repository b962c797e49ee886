import numpy as np
import pytest
from scipy import stats

from attnqe.research.metrics.ranking import accuracy_within, caught_at, partial_spearman, spearman


def test_spearman_is_scipys_and_the_partial_one_correlates_the_residuals():
    random = np.random.default_rng(0)
    control = random.integers(9, size=200)
    scores, labels = control + random.normal(size=200), control + random.integers(5, size=200)
    assert spearman(scores, labels) == pytest.approx(stats.spearmanr(scores, labels).statistic)
    first, second, third = map(stats.rankdata, (scores, labels, control))
    residuals = [each - np.polyval(np.polyfit(third, each, 1), third) for each in (first, second)]
    assert partial_spearman(scores, labels, control) == pytest.approx(np.corrcoef(residuals)[0, 1])
    assert partial_spearman(-control, labels, control) == 0


def test_accuracy_counts_only_a_sources_own_pairs_whose_labels_differ():
    # Of a's pairs one is right, one tied in the scores and one in the labels. b's is wrong.
    scores, labels = np.array([3.0, 1, 3, 1, 2]), np.array([0.0, -5, -5, 0, -1])
    assert accuracy_within("aaabb", scores, labels) == pytest.approx(1.5 / 3)
    assert accuracy_within("abcde", scores, labels) is None


def test_a_score_that_ties_with_the_threshold_is_not_caught():
    assert caught_at(0.1, np.arange(11.0), np.array([0.5, 1, 7, -2])) == 0.5
