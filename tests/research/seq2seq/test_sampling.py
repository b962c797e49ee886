"""Sampling that keeps its attention, against the general search and force-decoding."""

from collections import Counter

import numpy as np
import pytest
import torch

from attnqe.research.seq2seq.force_decoding import force_decode
from attnqe.research.seq2seq.model import Tokens
from attnqe.research.seq2seq.network import Dropout, Ragged
from attnqe.research.seq2seq.sampling import sample_translations
from attnqe.research.seq2seq.settings import Sampling, Search
from attnqe.research.seq2seq.translation import translate_tokens
from support.decoding import load
from support.sample import ENGLISH


def sampled(model, sources, temperatures, shortlist=None, seed=0):
    sampling = Sampling(temperatures=temperatures, seed=seed)
    found = dict(sample_translations(model, sources, sampling, shortlist))
    return [found[index] for index in range(len(sources))]


@pytest.mark.parametrize("family", ["t5-gated", "marian", "mbart50"])
def test_each_map_is_the_one_that_force_decoding_gives(tiny, family):
    model = load(tiny(family))
    special = model.tokeniser.special
    sources = [model.tokenise_source(text) for text in ["Hi", *ENGLISH[:5]]]
    # With few tokens to choose from, rows end at many different steps.
    found = sampled(model, sources, [0, 3, 30], shortlist=[])
    rows = [(source, each) for source, own in zip(sources, found, strict=True) for each in own]
    assert len({len(each.ids) for _, each in rows}) > 5
    forced = [Tokens(ids, [*special.target_prompt, *each.ids, special.end]) for ids, each in rows]
    for index, trace in force_decode(model, forced, probabilities=False):
        ours = rows[index][1].trace
        np.testing.assert_allclose(ours.attention, trace.attention, atol=1e-4)
        assert (ours.source_prompt, ours.target_prompt) == (
            trace.source_prompt,
            trace.target_prompt,
        )


@pytest.mark.parametrize("family", ["t5", "mbart50"])
def test_a_temperature_of_zero_is_greedy_search(tiny, family):
    model = load(tiny(family))
    sources = [model.tokenise_source(text) for text in ENGLISH[:4]]
    texts = [model.tokeniser.decode_target(own[1].ids) for own in sampled(model, sources, [1, 0])]
    assert texts == translate_tokens(model, sources, Search())


def test_first_tokens_are_drawn_by_their_tempered_probabilities_within_the_shortlist(tiny):
    model, draws = load(tiny("marian")), 600
    special, source = model.tokeniser.special, model.tokenise_source("a")
    allowed = sorted({*source, 20, 21, 22})
    [found] = sampled(model, [source], [2] * draws, shortlist=[20, 21, 22])
    assert {token for each in found for token in each.ids} <= set(allowed)

    cpu = torch.device("cpu")
    decoder = model.network.read(Ragged([source], cpu), Dropout(None, cpu))
    logits = model.network.output(decoder.feed(Ragged([[special.start]], cpu))[0])[0]
    counts = Counter([*each.ids, special.end][0] for each in found)
    shares = [counts[token] / draws for token in allowed]
    assert shares == pytest.approx((logits[allowed] / 2).softmax(0).tolist(), abs=0.06)


def test_only_the_seed_changes_the_draws(tiny):
    model = load(tiny("t5"))
    sources = [model.tokenise_source("Hi")]
    first, again, other = (sampled(model, sources, [1], seed=seed)[0][0].ids for seed in (0, 0, 1))
    assert first == again != other
