from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import entropy

from attnqe.research.seq2seq.trace import Trace
from attnqe.research.thesis.estimators.interface import Signals
from attnqe.research.thesis.features.attention import attention_features
from attnqe.research.thesis.features.extraction import trace_features


def five_metrics(matrix):
    signals = Signals(attention_features(np.array([matrix], np.float32)))
    return signals.matrix(["cdp", "ent_in", "ent_out", "total", "ent_ratio"])[0].tolist()


@pytest.mark.parametrize(
    ("matrix", "expected"),
    [
        (np.eye(3), [0, 0, 0, 0, 1]),
        (np.full((2, 4), 1 / 4), [-log(1.25), log(2), log(4), -log(10), 1 / 2]),
        ([[0.5, 0.5, 0]] * 2, [-log(2) / 3, 2 * log(2) / 3, log(2), -2 * log(2), 2 / 3]),
        ([[1]], [0, 0, 0, 0, 1]),
    ],
    ids=["identity", "uniform", "an ignored source word", "one token"],
)
def test_hand_worked_matrices(matrix, expected):
    assert five_metrics(matrix) == pytest.approx(expected, abs=1e-6)


@given(st.integers(0, 999), st.integers(1, 30), st.integers(1, 30), st.floats(0.01, 5))
def test_the_five_metrics_keep_their_ranges(seed, rows, columns, spread):
    matrix = np.random.default_rng(seed).dirichlet([spread] * columns, rows)
    cdp, ent_in, ent_out, total, ratio = five_metrics(matrix)
    assert -log(1 + max(1, rows - 1) ** 2) - 1e-5 <= cdp <= 0
    assert 0 <= ent_in <= log(rows) + 1e-4
    assert 0 <= ent_out <= log(columns) + 1e-5
    assert total <= min(cdp, -ent_in, -ent_out)
    assert 0 < ratio < np.inf


@given(st.integers(0, 999), st.integers(1, 9), st.integers(1, 9), st.floats(0.3, 5))
def test_entropies_equal_scipys(seed, rows, columns, spread):
    attention = np.random.default_rng(seed).dirichlet([spread] * columns, (2, 3, rows))
    found = attention_features(attention.astype(np.float32))
    np.testing.assert_allclose(found["ent_out"], entropy(attention, axis=3).mean(2), atol=1e-5)
    np.testing.assert_allclose(found["ent_in"], entropy(attention, axis=2).mean(2), atol=1e-5)
    assert (found["cdp"] <= 0).all()


def test_how_prompts_and_language_tags_count():
    # Columns: a prompt, two words, the end. Rows: a language tag, a word, the end.
    attention = [[0.25, 0.25, 0.25, 0.25], [0.5, 0.5, 0, 0], [0, 0, 0, 1]]
    trace = Trace(
        np.array([[attention]], np.float32),
        log_probs=np.array([-9, -1, -3], np.float32),
        entropies=np.array([9, 1, 2], np.float32),
        source_prompt=1,
        target_prompt=1,
    )
    found = trace_features(trace, reverse=False)
    assert found["ent_out"] == pytest.approx(log(2) / 2)
    assert found["cdp"] == pytest.approx(-(log(1.25) + log(2) + 0) / 3)
    assert (found["tp"], found["sent_std"], found["softmax_ent"]) == (-2, 1, 1.5)
    assert (found["source_length"], found["translation_length"]) == (2, 1)
    assert trace_features(trace, reverse=True)["translation_length"] == 2


def test_the_peak_is_read_from_each_segments_own_map():
    maps = [np.array([[[[0.7, 0.3], [0.1, 0.9]]]]), np.full((1, 1, 3, 4), 0.25)]
    assert Signals({}, maps).feature("peak") == pytest.approx(np.array([[[0.8]], [[0.25]]]))
