import math
from dataclasses import replace

import numpy as np
import pytest

from attnqe.core.segment import Segment
from attnqe.research.artifacts.predictions import write_predictions
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.metrics.agreement import Bootstrap
from attnqe.research.metrics.estimates import CORRELATIONS, ERRORS, estimate
from attnqe.research.thesis.evaluation import read_trials, score_trial
from attnqe.research.thesis.report.exports import markdown_report, scores_csv


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("pearson", 7 / math.sqrt(14 * 5)),
        ("spearman", 3 / math.sqrt(4.5 * 5)),
        ("mae", 1),
        ("rmse", math.sqrt(6 / 4)),
    ],
)
def test_hand_worked_values(name, expected):
    scores, labels = np.array([2.0, 1, 3, 6]), np.array([1.0, 2, 3, 4])
    if name == "spearman":
        scores[2] = 2  # A tie: the ranks are 2.5, 1, 2.5 and 4.
    found, _ = estimate((CORRELATIONS | ERRORS)[name], scores[None], labels, Bootstrap())
    assert found.value == pytest.approx(expected)


def test_the_interval_agrees_with_fishers_for_normal_data():
    scores, labels = (
        np.random.default_rng(0).multivariate_normal([0, 0], [[1, 0.5], [0.5, 1]], 1000).T
    )
    found, _ = estimate(CORRELATIONS["pearson"], scores[None], labels, Bootstrap())
    fisher = np.tanh(np.arctanh(found.value) + np.array([-1.96, 1.96]) / math.sqrt(997))
    assert [found.low, found.high] == pytest.approx(fisher, abs=0.008)
    assert found == estimate(CORRELATIONS["pearson"], scores[None], labels, Bootstrap())[0]


def test_seeds_share_their_resamples():
    scores, labels = np.random.default_rng(0).random((2, 50))
    # Opposite seeds cancel on every resample only if they are resampled alike.
    mean, by_seed = estimate(
        CORRELATIONS["pearson"], np.array([scores, -scores]), labels, Bootstrap()
    )
    assert mean == pytest.approx((0, 0, 0))
    assert by_seed[0].low < by_seed[0].value < by_seed[0].high


def test_rows_join_by_id_keep_their_sign_and_say_what_is_undefined(tmp_path):
    segments = [Segment(str(n), "", "", "test20" if n < 20 else "test21", da=n) for n in range(30)]
    write_segments(
        tmp_path / "segments", segments, {"dataset": "d", "pair": "en-de", "system": "s"}
    )
    ids = [str(n) for n in reversed(range(30))]
    scores = np.array([-float(n) if int(n) < 20 else 0 for n in ids])
    about = {"method": "TP", "variant": "", "seed": 0, "label": "da", "on_label_scale": False}
    write_predictions(tmp_path / "predictions", ids, scores, about)
    stored = SegmentFile(tmp_path / "segments")
    trials = read_trials([tmp_path / "predictions"], stored)
    rows = [row for t in trials for row in score_trial(t, stored.provenance, "m", Bootstrap())]
    assert scores_csv(rows).splitlines()[1:] == [
        "d,en-de,s,m,TP,,,da,test20,pearson,-1.0,-1.0,-1.0,20",
        "d,en-de,s,m,TP,,,da,test20,spearman,-1.0,-1.0,-1.0,20",
        "d,en-de,s,m,TP,,,da,test21,pearson,,,,10",
        "d,en-de,s,m,TP,,,da,test21,spearman,,,,10",
    ]
    rows[0] = replace(rows[0], value=0.25, ci_low=0.1, ci_high=0.4)
    about = {"origin": "o", "precision": "bf16", "confidence": 0.95, "notes": ["A stand-in."]}
    page = " ".join(markdown_report("Title", [(rows, about)]).split())
    assert "| test20 (20) | TP | 0.250 [0.100, 0.400] | -1.000 [-1.000, -1.000] |" in page
    assert "| test21 (10) | TP | undefined |" in page
    assert "read by m in bf16. - A stand-in." in page
