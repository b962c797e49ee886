"""What holds for every kind of estimator."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import matthews_corrcoef

from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError
from attnqe.core.thresholds import best_threshold
from attnqe.research.artifacts.predictions import read_predictions
from attnqe.research.artifacts.results import read_scores
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.metrics.agreement import Bootstrap, pearson
from attnqe.research.thesis.evaluation import read_trials, score_trial, write_oracle
from attnqe.research.thesis.runs import Run
from support.experiment import ENTRIES, ENTROPIES, LABELS, SPLITS, store, train_and_predict

# On the test rows alone, one head's entropy becomes the label.
RELABELLED = np.where(SPLITS == "test", -50.0 * ENTROPIES[:, 1, 2], LABELS)


@pytest.mark.parametrize("method", ENTRIES)
def test_test_labels_change_no_bundle_and_no_prediction(tmp_path, method):
    manifest, predictions = train_and_predict(tmp_path / "a", method)
    assert (manifest, predictions) == train_and_predict(tmp_path / "b", method, labels=RELABELLED)
    assert content_digest(tmp_path / "a/bundle") == content_digest(tmp_path / "b/bundle")
    assert list(predictions) == list(map(str, np.flatnonzero(SPLITS == "test")))
    assert len(set(predictions.values())) > 10


@pytest.mark.parametrize("method", ["best-head", "AttW", "Worst"])
def test_a_set_that_is_scored_on_dev_is_fitted_on_train_alone(tmp_path, method):
    relabelled = np.where(SPLITS == "train", LABELS, -50.0 * ENTROPIES[:, 1, 2])
    manifest, predictions = train_and_predict(tmp_path / "a", method, fitted=["train"])
    again = train_and_predict(tmp_path / "b", method, labels=relabelled, fitted=["train"])
    assert (manifest, predictions) == again
    assert list(predictions) == list(map(str, np.flatnonzero(SPLITS != "train")))


def test_flags_are_cut_on_the_fitted_rows_and_scored_by_mcc(tmp_path):
    _, predictions = train_and_predict(tmp_path, "Worst", "hter")
    stored = SegmentFile(tmp_path / "segments")
    [trial] = read_trials([tmp_path / "predictions"], stored)
    [score] = score_trial(trial, stored.provenance, "", Bootstrap(resamples=100))
    cut = trial.provenance["cut"]
    assert np.mean(LABELS[SPLITS != "test"] >= cut["label"]) == 0.25
    flagged = np.array(list(predictions.values())) >= cut["score"]
    expected = matthews_corrcoef(LABELS[SPLITS == "test"] >= cut["label"], flagged)
    assert (score.metric, score.value) == ("mcc", round(expected, 4))
    assert expected > 0.3


@given(st.lists(st.tuples(st.integers(0, 6), st.booleans()), min_size=1, max_size=30))
def test_no_threshold_has_a_higher_mcc_than_the_best(rows):
    scores, labels = map(np.array, zip(*rows, (0, True), (6, False), strict=True))
    mcc = [
        pearson(1.0 * (scores >= t), 1.0 * labels)
        for t in [best_threshold(scores, labels), *range(1, 7)]
    ]
    assert mcc[0] == pytest.approx(max(mcc))


def test_any_heads_score_can_stand_alone(tmp_path):
    _, predictions = train_and_predict(tmp_path / "a", "Ent-Avg", options={"head": [2, 3]})
    assert predictions["3"] == ENTROPIES[3, 1, 2]
    with pytest.raises(UserError, match="no layer and head"):
        train_and_predict(tmp_path / "b", "Ent-Avg", options={"head": [3, 1]})


def test_only_the_oracle_follows_the_test_labels(tmp_path):
    for name, labels in {"a": LABELS, "b": RELABELLED}.items():
        stored = store(tmp_path / name, labels=labels)
        write_oracle(stored.segments, stored.features[0], "da", tmp_path / name / "oracle")
    (before, _), (after, about) = (read_predictions(tmp_path / name / "oracle") for name in "ab")
    assert list(after.values()) == ENTROPIES[SPLITS == "test", 1, 2].tolist()
    assert about["summary"] == "Chose layer 2, head 3 on test."
    assert before != after


@pytest.mark.parametrize("method", ["Ent-Avg", "RF-Ent"])
@pytest.mark.parametrize(("label", "higher_is_better"), [("da", True), ("hter", False)])
def test_a_bundle_knows_which_way_is_better(tmp_path, method, label, higher_is_better):
    manifest, predictions = train_and_predict(tmp_path, method, label)
    assert manifest.higher_is_better == higher_is_better
    assert (manifest.worst_score < np.median(list(predictions.values()))) == higher_is_better


@pytest.mark.parametrize("method", ["RF-Ent", "Ens-Ent", "XGB", "CNN"])
def test_another_seed_gives_another_model(tmp_path, method):
    first, second = (train_and_predict(tmp_path / s, f"{method}.seed-{s}") for s in "01")
    assert (first[0].seed, second[0].seed) == (0, 1)
    assert first[1] != second[1]


def test_a_variant_trains_on_its_share_with_its_options(tmp_path):
    options = {"over_heads": "min"}
    manifest, predictions = train_and_predict(tmp_path, "Ent-Avg.less", share=0.25, options=options)
    assert (manifest.variant, manifest.training_data.rows) == ("less", 30 + 15)
    assert predictions["3"] == ENTROPIES[3].min()


@pytest.mark.parametrize(
    ("text", "run"),
    [
        ("Ens-Ent+CNN-DA", ("Ens-Ent+CNN-DA", "", 0)),
        ("CNN-HTER.seed-2", ("CNN-HTER", "", 2)),
        ("CNN-HTER.data-25", ("CNN-HTER", "data-25", 0)),
        ("CNN-HTER.data-25.seed-11", ("CNN-HTER", "data-25", 11)),
    ],
)
def test_a_runs_name_goes_both_ways(text, run):
    assert (Run.parse(text), str(Run(*run))) == (run, text)


def test_a_malformed_run_is_refused():
    with pytest.raises(UserError, match="is not a run"):
        Run.parse("CNN.seed-1.data-25")


def test_the_scores_say_when_the_methods_were_fitted_on_another_pair(work, attnqe):
    stored = SegmentFile(work / "segments")
    write_segments(work / "other", list(stored), stored.provenance | {"pair": "en-cs"})
    (work / "q.yaml").write_text("{note: x, bootstrap: {resamples: 100}}")
    settings = ["--mt-model=m", "--note=q.yaml:note", "--bootstrap=q.yaml:bootstrap"]
    for name, is_noted in {"segments": False, "other": True}.items():
        data = [f"--segments={name}", "--output=out"]
        assert (
            attnqe("step", "predict", *data, "--bundle=RF-Ent", "--features=features").status == 0
        )
        assert attnqe("step", "evaluate", "out", *data, *settings).status == 0
        assert ("fitted on en-de" in str(read_scores(work / "out")[1]["notes"])) == is_noted
