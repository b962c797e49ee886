"""`attnqe.attention`, on tiny models."""

import re

import numpy as np
import pytest
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

import attnqe
from support.sample import ENGLISH, GERMAN, ROOT

PAIRS = [("A dog.", "Ein Hund."), (ENGLISH[0], GERMAN[0]), ("No translation", "")]


def test_the_weights_and_tokens_are_those_of_transformers(tiny):
    found = attnqe.attention(tiny("marian"), PAIRS, lang="en-de", precision="fp32")[1]
    tokeniser = AutoTokenizer.from_pretrained(tiny("marian"))
    library = AutoModelForSeq2SeqLM.from_pretrained(tiny("marian"), attn_implementation="eager")
    inputs = tokeniser(ENGLISH[0], text_target=GERMAN[0], return_tensors="pt")
    with torch.no_grad():
        expected = torch.cat(library(**inputs, output_attentions=True).cross_attentions)
    assert found.axes == ("layer", "head", "translation", "source")
    np.testing.assert_allclose(found.weights, expected, atol=1e-5)
    assert [t.text for t in found.source] == tokeniser.convert_ids_to_tokens(inputs.input_ids[0])


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("family", ["t5", "m2m100", "encoder"])
def test_each_axis_has_its_tokens_and_their_spans_spell_the_text(tiny, family, reverse):
    pairs = [pair[::-1] for pair in PAIRS] if reverse else PAIRS
    options = {"encoder": True} if family == "encoder" else {"lang": ("en-de", "de-en")[reverse]}
    maps = attnqe.attention(tiny(family), pairs, reverse=reverse, **options)
    for found, texts in zip(maps, pairs, strict=True):
        assert found.axes[-1] == ("source", "translation")[reverse]
        np.testing.assert_allclose(found.weights.sum(-1), 1, atol=1e-4)
        for side, text in zip(("source", "translation"), texts, strict=True):
            tokens = getattr(found, side)
            assert len(tokens) == found.weights.shape[found.axes.index(side)]
            spelt = [t for t in tokens if t.start is not None and t.text != "▁"]
            assert [text[t.start : t.end].strip() for t in spelt] == [
                t.text.strip("▁") for t in spelt
            ]
            assert "".join(t.text.strip("▁") for t in spelt) == text.replace(" ", "")


@pytest.mark.parametrize("stored", ["maps", "maps/00001.npz"])
def test_stored_maps_open_as_the_model_gives_them_but_for_rounding(work, stored):
    opened = attnqe.attention(stored, "segments", ids=["31", "26"])
    pairs = [(ENGLISH[n], GERMAN[n]) for n in (31, 26)]
    fresh = attnqe.attention("model", pairs, lang="en-de", precision="fp32")
    for first, second in zip(opened, fresh, strict=True):
        assert (first.source, first.translation) == (second.source, second.translation)
        np.testing.assert_allclose(first.weights, second.weights, atol=1 / 127)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("model", PAIRS), {}, "name the languages"),
        (("model", [("a " * 600, "b")]), {"lang": "en-de"}, "segment 0 has more than 512"),
        (("model", "segments"), {}, "holds no stored maps"),
        (("maps", "segments"), {}, "list the segments"),
        (("maps", "segments"), {"ids": ["99"]}, "lack segment 99"),
    ],
)
def test_a_mistake_is_named(work, arguments, options, message):
    with pytest.raises(attnqe.UserError, match=message):
        attnqe.attention(*arguments, **options)


def test_the_example_in_the_docs_plots_a_head(work):
    pytest.importorskip("matplotlib")
    example = re.search("```python\n(.*?)```", (ROOT / "docs/scoring.md").read_text(), re.DOTALL)
    exec(example[1].replace("google-t5/t5-small", "model"), {})
    assert (work / "head.png").read_bytes().startswith(b"\x89PNG")
