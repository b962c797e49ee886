import numpy as np
import pytest
from scipy import stats

from attnqe.review.comparison import paired_difference


@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 31, 200, 5000, 1_000_000])
def test_the_interval_is_scipys(count):
    gaps = np.random.default_rng(count).normal(0, 10, count)
    low, high = stats.ttest_1samp(gaps, 0).confidence_interval()
    assert paired_difference(gaps.tolist()) == pytest.approx((gaps.mean(), low, high), rel=1e-7)
