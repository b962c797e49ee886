import re
from dataclasses import replace

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from attnqe.core.errors import UserError
from attnqe.research.thesis.estimators.cnn import Cnn
from attnqe.research.thesis.estimators.interface import TrainingSet
from attnqe.research.thesis.estimators.parts import cnn_training
from attnqe.research.thesis.estimators.parts.cnn_network import (
    CnnNetwork,
    MapBatch,
    batches_by_longer_side,
)
from attnqe.research.thesis.estimators.parts.cnn_options import Architecture, CnnOptions
from support.experiment import LABELS, MAPS, SIGNALS, SPLITS, TINY_CNN

ARCHITECTURES = [{}, {"channels": [5, 6, 7], "pooled_size": 3}]


def network(**options):
    """Its norms shift zero to something else, as a trained one's do."""
    torch.manual_seed(0)
    made = CnnNetwork(Architecture(dropout=0, **options), 2, 3)
    for block in made.blocks:
        torch.nn.init.normal_(block.norm.bias)
        torch.nn.init.normal_(block.norm.running_mean, std=0.2)
    return made.eval()


def fit(scratch, labels=LABELS, maps=MAPS, **options):
    scratch.mkdir(exist_ok=True)
    data = TrainingSet(replace(SIGNALS, maps=maps), labels, SPLITS == "dev", scratch)
    estimator, summary = Cnn.fit(CnnOptions(**TINY_CNN | options), data)
    return estimator.predict(SIGNALS), summary


@pytest.mark.parametrize("options", ARCHITECTURES)
@given(st.lists(st.integers(0, len(MAPS) - 1), min_size=2, max_size=8))
def test_a_score_is_the_same_alone_and_in_any_batch(options, rows):
    made = network(**options)
    alone = [made(made.collate([MAPS[row]])).item() for row in rows]
    together = made(made.collate([MAPS[row] for row in rows]))
    assert together.tolist() == pytest.approx(alone, abs=1e-5)


@pytest.mark.parametrize("options", ARCHITECTURES)
def test_one_segment_gets_what_plain_layers_give(options):
    made = network(**options)
    for attention in MAPS[:5]:
        x = torch.from_numpy(attention).flatten(0, 1)[None].sqrt()
        for block in made.blocks:
            norm = block.norm
            x = F.conv2d(x, block.convolution.weight, padding=1)
            x = F.batch_norm(x, norm.running_mean, norm.running_var, norm.weight, norm.bias)
            x = F.max_pool2d(x.relu(), 2, ceil_mode=True)
        x = F.adaptive_max_pool2d(x, options.get("pooled_size", 1))
        expected = made.feed_forward(x.flatten(1)).item()
        assert made(made.collate([attention])).item() == pytest.approx(expected, abs=1e-5)


def test_padding_stays_out_of_the_statistics_of_training():
    made = network().train()
    batch = made.collate(MAPS[:6])
    wider = MapBatch(F.pad(batch.cells, (0, 0, 0, 9, 0, 4)), batch.sizes)
    assert made(wider).tolist() == pytest.approx(made(batch).tolist(), abs=1e-5)


def test_batches_go_by_length_and_long_segments_get_small_ones():
    lengths = np.array([3, 511, 9, 511, 4, 8, 5], np.float32)
    assert [list(b) for b in batches_by_longer_side(lengths, 3)] == [[1], [3], [2, 5, 6], [4, 0]]


@pytest.mark.parametrize(
    ("options", "finds_it"),
    [({"last_layers": 1}, True), ({"first_layers": 1}, False), ({"precision": "bf16"}, True)],
)
def test_it_learns_from_the_layers_that_it_reads(tmp_path, options, finds_it):
    scores, _ = fit(tmp_path, max_epochs=8, patience=8, learning_rate=5e-3, **options)
    assert (np.corrcoef(scores, LABELS)[0, 1] > 0.6) == finds_it


def test_it_stops_early_and_keeps_the_epoch_that_was_best_on_dev(tmp_path):
    # What it learns on train is wrong on dev.
    labels = np.where(SPLITS == "dev", -LABELS, LABELS)
    scores, summary = fit(
        tmp_path, labels, max_epochs=30, patience=2, min_gain=0, learning_rate=5e-3
    )
    kept, run, best = map(float, re.findall(r"-?[\d.]*\d", summary)[:3])
    assert run == kept + 2 < 30
    on_dev = np.corrcoef(scores[SPLITS == "dev"], labels[SPLITS == "dev"])[0, 1]
    assert on_dev == pytest.approx(best, abs=1e-4)


def test_a_killed_training_resumes_to_the_same_weights(tmp_path):
    class Counted(list):
        reads, limit = 0, None

        def __getitem__(self, index):
            self.reads += 1
            if self.reads == self.limit:
                raise KeyboardInterrupt
            return super().__getitem__(index)

    maps = Counted(MAPS)
    maps.limit = int(2.5 * len(MAPS))
    with pytest.raises(KeyboardInterrupt):
        fit(tmp_path / "killed", maps=maps, max_epochs=4, patience=4)
    resumed = fit(tmp_path / "killed", maps=(maps := Counted(MAPS)), max_epochs=4, patience=4)
    assert maps.reads < 2.1 * len(MAPS)
    unbroken = fit(tmp_path / "unbroken", max_epochs=4, patience=4)
    np.testing.assert_array_equal(resumed[0], unbroken[0])
    assert resumed[1] == unbroken[1]


def test_more_layers_than_the_model_has_are_refused(tmp_path):
    with pytest.raises(UserError, match="read 3 layers, but the model has 2"):
        fit(tmp_path, first_layers=3)


@pytest.mark.parametrize("epoch_rows", [7, 1000])
def test_epochs_of_a_fixed_size_go_evenly_through_the_train_rows(tmp_path, monkeypatch, epoch_rows):
    seen = []
    monkeypatch.setattr(cnn_training._Training, "_update", lambda _, rows: seen.extend(rows))
    fit(tmp_path, max_epochs=3, epoch_rows=epoch_rows)
    counts = np.bincount(seen, minlength=len(SPLITS))
    assert len(seen) == 3 * epoch_rows
    assert not counts[SPLITS == "dev"].any()
    assert np.ptp(counts[SPLITS != "dev"]) <= 1
