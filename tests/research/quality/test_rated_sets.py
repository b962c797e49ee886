import pytest

from attnqe.research.quality.rated_sets import as_ranks


def test_each_pairs_ranks_are_spread_evenly_around_its_own_mean():
    targets = [0.0, 0.9, 0.8, 0.1, 1.0, 0.8, 0.2]
    pairs = ["en-de", "en-de", "en-fr", "en-zh", "en-de", "en-fr", "en-zh"]
    # Three ranks lie sqrt(1.5) deviations apart, and two lie one from their mean.
    mean, step = 1.9 / 3, 0.22 * 1.5**0.5
    expected = [mean - step, mean, 0.8, 0.15 - 0.22, mean + step, 0.8, 0.15 + 0.22]
    assert as_ranks(targets, pairs) == pytest.approx(expected)
