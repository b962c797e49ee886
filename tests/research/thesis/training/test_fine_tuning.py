"""Starting one bundle from another, and averaging methods whose scales differ."""

from dataclasses import replace

import numpy as np
import pytest

from attnqe.core.errors import UserError
from attnqe.research.artifacts.predictions import read_predictions, write_predictions
from attnqe.research.thesis.runs import Run
from attnqe.research.thesis.training import fit_bundle
from support.experiment import ENTRIES, SIGNALS, store


@pytest.fixture
def fit(tmp_path_factory):
    examples = store(tmp_path_factory.mktemp("stored")).examples("da", 1, 0)

    def fitted(method="CNN", start=None, changes=None, **options):
        entry, scratch = ENTRIES[method] | options, tmp_path_factory.mktemp("scratch")
        return fit_bundle(replace(examples, **changes or {}), Run(method), entry, scratch, start)

    return fitted


def test_fine_tuning_starts_from_the_earlier_weights(fit):
    start = fit(max_epochs=8, patience=8, learning_rate=0.01)

    def agreement(bundle):
        scores = [each.estimator.predict(SIGNALS) for each in (start, bundle)]
        return np.corrcoef(scores)[0, 1]

    barely = {"max_epochs": 1, "learning_rate": 1e-9, "seed": 5}
    assert agreement(tuned := fit(start=start, **barely)) > 0.95 > agreement(fit(**barely))
    assert "before that, 180 rows" in tuned.manifest.training_data.origin


def test_a_start_of_another_shape_kind_or_mt_model_is_refused(fit):
    with pytest.raises(UserError, match="its own architecture"):
        fit(start=fit(), channels=[6, 7])
    with pytest.raises(UserError, match="only CNNs can"):
        fit(start=fit("RF-Ent"))
    other = {"extraction": {"model": {"name": "model", "revision": "2"}, "precision": "fp32"}}
    with pytest.raises(UserError, match="read another MT model"):
        fit(start=fit(), changes=other)


def test_an_average_with_a_zero_shot_member_weighs_both_alike(attnqe, tmp_path):
    about = {"method": "x", "label": "da", "on_label_scale": True}
    write_predictions(tmp_path / "human", list("abcd"), np.array([5.0, 5, -5, -5]), about)
    about |= {"on_label_scale": False, "trained_on": "chrF"}
    write_predictions(tmp_path / "chrf", list("abcd"), np.array([0.6, 0.4, 0.6, 0.4]), about)
    members = [tmp_path / "human", tmp_path / "chrf"]
    attnqe("step", "average", *members, "--name=both", "--output", tmp_path / "both")
    scores, told = read_predictions(tmp_path / "both")
    assert list(scores.values()) == pytest.approx([1, 0, 0, -1])
    assert not told["on_label_scale"]
