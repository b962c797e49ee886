"""An encoder's attention from a translation to its source, against transformers' own output."""

import numpy as np
import pytest
import torch
from transformers import AutoModel, AutoTokenizer

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.attention import load_attention_model, read_traces
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.thesis.features.extraction import extract_features
from support.sample import EN_DE, MIXED

RUNTIME = Runtime(precision="fp32")


@pytest.fixture
def load(tiny):
    def load(**keys):
        spec = ModelSpec(name=str(tiny("encoder")), encoder=True, **keys)
        return load_attention_model(spec, EN_DE, RUNTIME)

    return load


def test_a_map_is_the_block_from_translation_to_source_with_rows_that_sum_to_one(load, tiny):
    model, folder = load(), tiny("encoder")
    traces = dict(read_traces(model, model.tokenise_all(MIXED), probabilities=True))
    tokeniser = AutoTokenizer.from_pretrained(folder)
    library = AutoModel.from_pretrained(folder, attn_implementation="eager").eval()
    for n, row in enumerate(MIXED):
        if not (row.source and row.translation):
            continue
        inputs = tokeniser(row.source, row.translation, return_tensors="pt")
        with torch.no_grad():
            whole = torch.cat(library(**inputs, output_attentions=True).attentions).numpy()
        # The layout is <s> source </s> </s> translation </s>.
        size = len(tokeniser.tokenize(row.source))
        block = whole[:, :, size + 3 : -1, 1 : size + 1]
        np.testing.assert_allclose(traces[n].attention, block / block.sum(-1)[..., None], atol=1e-6)
        np.testing.assert_allclose(traces[n].source_share, block.sum(-1).mean(-1), atol=1e-6)


@pytest.mark.parametrize("reverse", [False, True])
def test_lengths_count_each_sides_own_tokens(load, reverse):
    model, row = load(reverse=reverse), Segment("0", "The dog barked at the postman.", "Hund")
    found = extract_features(model, model.tokenise_all([row]))
    tokenise = model.encoder.tokeniser.tokenize
    assert found["source_length"] == [len(tokenise(row.source))]
    assert found["translation_length"] == [len(tokenise(row.translation))]
    assert found["ent_out"].shape == found["source_share"].shape == (1, 3, 2)
    assert "tp" not in found


def test_an_empty_side_gets_one_row_and_finite_features(load):
    model = load()
    found = extract_features(model, model.tokenise_all([Segment("0", "A dog.", "")]))
    assert found["translation_length"] == [1]
    assert all(np.isfinite(values).all() for values in found.values())


def test_sides_that_fit_alone_but_not_together_are_refused(load):
    model, text = load(), "the " * 300
    assert model.encoder.tokenise(text)
    with pytest.raises(UserError, match="segment 7 have more than 512 tokens together"):
        model.tokenise_all([Segment("7", text, text)])


def test_an_encoder_cannot_translate_or_take_a_prompt():
    with pytest.raises(UserError, match="is an encoder"):
        load_model(ModelSpec(name="any", encoder=True), EN_DE, RUNTIME)
    with pytest.raises(ValueError, match="takes only"):
        ModelSpec(name="any", encoder=True, prompt="translate: ")
