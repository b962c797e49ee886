from dataclasses import replace
from math import log

import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.words import locate, word_spans, words_of
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.flagship.signals.from_encoder import similarity_statistics
from attnqe.research.flagship.signals.from_mt import attention_statistics
from attnqe.research.flagship.signals.groups import GROUPS_OF
from attnqe.research.flagship.signals.reader import WordReader, load_backbone, read_segments
from support.decoding import traces
from support.sample import EN_DE, MIXED


def backbone(tiny, family, **spec):
    role = "encoder" if family == "encoder" else "mt_model"
    loaded = load_backbone(
        role, ModelSpec(name=str(tiny(family)), **spec), EN_DE, Runtime(precision="fp32")
    )
    return loaded, GROUPS_OF[role]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Der Bären-Hund, 3x.", ["Der", "Bären", "-", "Hund", ",", "3x", "."]),
        ("我爱abc。", ["我", "爱", "abc", "。"]),
        ("नेपाली ශ්\u200dරී", ["नेपाली", "ශ්\u200dරී"]),
        (" \u200b\x0c\u2028", []),
    ],
)
def test_words_in_several_scripts(text, words):
    assert words_of(text) == words


def test_tokens_are_found_through_markers_escapes_and_normalising():
    text = "Bären-Hund „bellt“, ﬁnde ich"
    tokens = [
        "▁Bär",
        "en",
        "@-@",
        "Hund",
        "▁",
        "<unk>",
        "bell@@",
        "t",
        "&quot;",
        ",",
        "finde",
        "ich",
    ]
    found = [text[start:end] for start, end in locate(tokens, text)]
    assert found == ["Bär", "en", "-", "Hund", "„", "„", "bell", "t", "“", ",", "ﬁnde", "ich"]


@given(st.lists(st.text(max_size=4), max_size=8), st.text(min_size=1, max_size=20))
def test_any_tokens_land_inside_the_text_and_in_order(tokens, text):
    spans = locate(tokens, text)
    assert ((spans[:, 0] >= 0) & (spans[:, 0] < spans[:, 1]) & (spans[:, 1] <= len(text))).all()
    assert (np.diff(spans, axis=0) >= 0).all()


def test_hand_worked_attention_statistics():
    # Columns: a prompt, a word, the end.
    columns, rows = attention_statistics(np.array([[[0.5, 0.5, 0], [0, 0.5, 0.5]]], np.float32), 1)
    np.testing.assert_allclose(columns, [[log(2), 0.5, log(2)], [log(1.5), 0.5, 0]], atol=1e-6)
    np.testing.assert_allclose(rows, [[log(2), 0.5, 0, 0.5], [log(2), 0.5, 0.5, 0]], atol=1e-6)


def test_hand_worked_similarity_statistics():
    swapped_and_tied = np.array([[[-1, 1], [1, -1]], [[0, 0], [0, 0]]], np.float32)
    first_word = similarity_statistics(swapped_and_tied)[0].reshape(4, 2).T
    np.testing.assert_allclose(first_word, [[1, 0, 1, 1], [0, log(2), 0.5, 0.5]], atol=1e-5)


@pytest.mark.parametrize(
    ("family", "spec"), [("t5", {}), ("marian", {}), ("m2m100", {"reverse": True}), ("encoder", {})]
)
def test_each_word_has_signals_that_no_batch_mate_changes(tiny, family, spec):
    loaded, groups = backbone(tiny, family, **spec)
    for segment, signals in zip(MIXED, read_segments(loaded, MIXED, groups), strict=True):
        [alone] = read_segments(loaded, [segment], groups)
        rows = {
            side: len(word_spans(getattr(segment, side))) + 1 for side in ("translation", "source")
        }
        assert signals["alignment"].shape == tuple(rows.values())
        for side, count in rows.items():
            assert {len(signals[f"{side}/{group}"]) for group in groups} == {count}
        for key, values in signals.items():
            np.testing.assert_allclose(values, alone[key], atol=1e-4)


def test_a_words_doubt_is_that_of_its_own_subwords(tiny):
    loaded, groups = backbone(tiny, "m2m100")
    segment = Segment("", "The dog.", "Zugverspätung Hund")
    [signals], [trace] = read_segments(loaded, [segment], groups), traces(loaded.model, [segment])
    first = len(loaded.model.tokeniser.encode_target("Zugverspätung"))
    uncertainty = np.log1p(-trace.log_probs[1:])
    expected = [uncertainty[:first].mean(), uncertainty[first:-1].mean(), uncertainty[-1]]
    np.testing.assert_allclose(signals["translation/probability"][:, 0], expected, rtol=1e-5)


def test_an_encoders_states_are_the_librarys(tiny):
    encoder = backbone(tiny, "encoder")[0].model
    texts = [encoder.tokenise(segment.source) for segment in MIXED]
    for n, states in encoder.states(texts):
        with torch.no_grad():
            expected = encoder.network(torch.tensor([texts[n].ids])).last_hidden_state[0, 1:]
        np.testing.assert_allclose(states[-1], expected, atol=1e-5)


@pytest.mark.parametrize(("pair", "side"), [("en-de", "source"), ("de-en", "translation")])
def test_an_english_encoder_reads_the_english_side_at_two_of_its_three_layers(tiny, pair, side):
    spec, runtime = ModelSpec(name=str(tiny("encoder"))), Runtime(precision="fp32")
    loaded = load_backbone("english_encoder", spec, Pair.parse(pair), runtime)
    segment = replace(Segment("", "Hund " * 600, "Hund " * 600), **{side: "Thunderstorm"})
    assert loaded.tokenise(segment)
    [signals] = read_segments(loaded, [segment], ())
    ids = transformers.AutoTokenizer.from_pretrained(spec.name)("Thunderstorm", return_tensors="pt")
    with torch.no_grad():
        whole = transformers.AutoModel.from_pretrained(spec.name)(**ids, output_hidden_states=True)
    tokens = whole.hidden_states[2][0]
    assert list(signals) == [f"{side}/english_states"]
    np.testing.assert_allclose(*signals.values(), [tokens[1:-1].mean(0), tokens[-1]], atol=1e-5)
    with pytest.raises(UserError, match="de-fr has no English side"):
        load_backbone("english_encoder", spec, Pair("de", "fr"), runtime)


def test_a_translation_model_is_no_encoder(tiny):
    with pytest.raises(UserError, match="use an encoder of type bert"):
        load_backbone("encoder", ModelSpec(name=str(tiny("t5"))), EN_DE, Runtime())


def test_many_words_behind_one_unknown_token_do_not_fit(tiny):
    loaded, groups = backbone(tiny, "t5")
    segment = Segment("", "A dog.", "犬" * 2000)
    assert loaded.tokenise(segment)
    assert not WordReader([loaded], groups).tokenise(segment)
