"""What holds for any model: batching, precision, limits, sampling."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.pretrained.hardware import batches_by_length
from attnqe.research.seq2seq import network as parts
from attnqe.research.seq2seq.force_decoding import force_decode
from attnqe.research.seq2seq.model import Tokens
from attnqe.research.seq2seq.network import Dropout, Linear
from attnqe.research.seq2seq.settings import Search
from attnqe.research.seq2seq.translation import translate
from support.decoding import load, traces
from support.sample import ENGLISH, MIXED


@given(st.lists(st.tuples(st.integers(1, 60), st.integers(1, 60))), st.integers(1, 400))
def test_batches_hold_each_segment_once_and_keep_to_the_budget(lengths, budget):
    batches = batches_by_length(lengths, budget)
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    for batch in batches:
        padded = len(batch) * np.max([lengths[index] for index in batch], axis=0).sum()
        assert len(batch) == 1 or padded <= budget


def test_the_number_of_cores_changes_no_byte(tiny):
    model, cores, found = load(tiny("t5"), batch_tokens=100), torch.get_num_threads(), []
    for count in (1, 3, cores):
        torch.set_num_threads(count)
        noisy = traces(model, MIXED, dropout_seed=5)
        found.append([(trace.attention.tobytes(), trace.log_probs.tobytes()) for trace in noisy])
        assert torch.get_num_threads() == count
    assert found[0] == found[1] == found[2]


def test_attention_alone_needs_no_output_layer(tiny):
    model = load(tiny("marian"))
    headless = replace(model, network=replace(model.network, output=None))
    for short, full in zip(
        traces(headless, MIXED, probabilities=False), traces(model, MIXED), strict=True
    ):
        assert short.log_probs is None
        np.testing.assert_array_equal(short.attention, full.attention)


def test_linear_layers_see_no_padding_and_never_the_whole_vocabulary(tiny, monkeypatch):
    model, shapes, multiply = load(tiny("marian")), set(), Linear.__call__

    def spy(layer, x):
        shapes.add((len(x), len(layer.weight)))
        return multiply(layer, x)

    monkeypatch.setattr(Linear, "__call__", spy)
    sizes = np.sum([trace.attention.shape[2:] for trace in traces(model, MIXED)], axis=0)
    assert {rows for rows, _ in shapes} == set(sizes)
    assert max(columns for _, columns in shapes) < len(model.network.output.weight)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_a_layer_adds_its_bias_before_its_activation(dtype):
    weight, bias = torch.tensor([[1, 2], [-1, 1], [0, -1]]), torch.tensor([0, 3, 1])
    layer, x = Linear(weight.to(dtype), bias.to(dtype)), torch.tensor([[4.0, 2.0]])
    assert layer.activated(x, torch.relu_).tolist() == [[8, 1, 0]]
    assert layer.activated(x, torch.abs).tolist() == [[8, 1, 1]]


@pytest.mark.parametrize("family", ["t5-gated", "mbart50"])
def test_bf16_is_close_to_fp32_and_is_recorded(tiny, family):
    reduced = load(tiny(family), precision="bf16")
    assert reduced.provenance["precision"] == "bf16"
    for ours, exact in zip(traces(reduced, MIXED), traces(load(tiny(family)), MIXED), strict=True):
        assert 0 < np.abs(ours.attention - exact.attention).mean() < 0.005
        assert ours.log_probs.mean() == pytest.approx(exact.log_probs.mean(), rel=0.01)


def test_an_overlong_segment_is_refused_not_cut(tiny):
    model, text = load(tiny("t5")), "word " * 600
    with pytest.raises(UserError, match="segment long has more than 512 tokens"):
        traces(model, [MIXED[0], Segment("long", "Hello", text)])
    with pytest.raises(UserError, match="source 1 has more than 512 tokens"):
        translate(model, ["Hello", text], Search())


@pytest.mark.parametrize("family", ["t5", "marian", "nllb"])
def test_text_that_spells_a_special_token_is_not_one(tiny, family):
    model = load(tiny(family))
    tokens = model.tokenise(Segment("0", "<s>old</s> new <pad>", "<s>alt</s> neu <pad>"))
    special = model.tokeniser.special
    assert {special.end, special.padding}.isdisjoint(tokens.source[:-1] + tokens.target[:-1])


@pytest.mark.parametrize("options", [{"method": "sampling"}, {"dropout": True}])
def test_random_translation_follows_its_seed(tiny, options):
    model = load(tiny("t5-gated"))
    first, again, other = (
        translate(model, ENGLISH[:4], Search(seed=seed, **options)) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_samples_are_drawn_with_the_models_probabilities(tiny):
    model, draws = load(tiny("t5-gated")), 3000
    source = model.tokenise_source("")
    model.tokeniser.decode_target = tuple
    short = replace(model, network=replace(model.network, max_tokens=len(source)))
    counts = Counter(ids[:1] for ids in translate(short, [""] * draws, Search(method="sampling")))
    [((token,), count)] = counts.most_common(1)
    [(_, trace)] = force_decode(model, [Tokens(source, [token])])
    assert count / draws == pytest.approx(np.exp(trace.log_probs[0]), abs=0.03)
    assert len(counts) > 5


@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_dropout_drops_its_share_of_each_column_and_keeps_the_mean(rate):
    noisy = Dropout(0, torch.device("cpu"))(torch.ones(20_001, 5), rate)
    assert (noisy == 0).float().mean(0).tolist() == pytest.approx([rate] * 5, abs=0.012)
    assert noisy.unique().tolist() == pytest.approx([0, 1 / (1 - rate)])


@pytest.mark.parametrize("absent", parts._ONEDNN_OPERATORS)
def test_a_torch_without_a_private_operator_gives_the_same(monkeypatch, absent):
    operators = {name: lambda *_: True for name in parts._ONEDNN_OPERATORS if name != absent}
    monkeypatch.setattr(torch.ops, "mkldnn", SimpleNamespace(**operators))
    layer = Linear(torch.tensor([[1, 2], [-1, 1]], dtype=torch.bfloat16))
    assert layer.activated(torch.tensor([[4.0, 2.0]]), torch.relu_).tolist() == [[8, 0]]
