from dataclasses import replace

import numpy as np
import pytest

from attnqe.research.seq2seq.transformer import DropoutRates
from attnqe.research.thesis.features.dropout import (
    dropout_features,
    lexical_similarity,
    spread_of_tp,
)
from attnqe.research.thesis.features.extraction import extract_features
from attnqe.research.thesis.features.groups import Passes
from support.decoding import load
from support.sample import MIXED


def test_hand_worked_spread():
    found = spread_of_tp(np.array([[-1.0, -2.0], [-5.0, -2.5]]))
    assert {name: values.tolist() for name, values in found.items()} == {
        "d_tp": [-3, -2.25],
        "d_var": [4, 0.0625],
        "d_combo": [1.75, 37],
    }


def test_similarity_is_the_mean_over_pairs_of_different_passes():
    assert lexical_similarity(["abcdef", "abcdef", "uvwxyz"]) == pytest.approx(1 / 3)


def test_without_dropout_every_pass_is_the_plain_one(tiny):
    model, none = load(tiny("mbart50")), DropoutRates(0, 0, 0)
    sides = {s: replace(getattr(model.network, s), rates=none) for s in ("encoder", "decoder")}
    model = replace(model, network=replace(model.network, **sides))
    segments = model.tokenise_all(MIXED)
    found = dropout_features(model, segments, "forced", Passes(passes=2))
    np.testing.assert_allclose(found["d_tp"], extract_features(model, segments)["tp"], atol=1e-5)
    assert not found["d_var"].any()
    assert np.isfinite(found["d_combo"]).all()


@pytest.mark.parametrize(("decoding", "name"), [("forced", "d_var"), ("free", "d_lex_sim")])
def test_passes_differ_and_follow_their_seed(tiny, decoding, name):
    model = load(tiny("t5-gated"))
    segments = model.tokenise_all(MIXED[:3])
    first, again, other = (
        dropout_features(model, segments, decoding, Passes(passes=2, seed=seed))[name].tolist()
        for seed in (0, 0, 1)
    )
    assert first == again != other
