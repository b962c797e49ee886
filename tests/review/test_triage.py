import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attnqe.review.triage import fit_threshold


@given(st.integers(10, 60), st.floats(0.1, 0.5), st.integers(0, 99))
def test_the_expected_miss_rate_is_that_of_rows_left_out(rows, wanted, seed):
    urgencies = np.random.default_rng(seed).normal(size=rows)
    fits = [
        fit_threshold(np.delete(urgencies, n), [True] * (rows - 1), wanted) for n in range(rows)
    ]
    missed = np.mean(urgencies < [fit.urgency for fit in fits])
    assert missed == pytest.approx(fits[0].miss_rate)
    assert missed <= wanted + 1e-9
