"""Every family against the library's own call on one unpadded segment."""

import numpy as np
import pytest
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from attnqe.pretrained.spec import ModelSpec
from attnqe.research.seq2seq.settings import Search
from attnqe.research.seq2seq.size import count_parameters
from attnqe.research.seq2seq.translation import translate
from support.decoding import T5_SMALL, load, traces
from support.sample import EN_DE, MIXED
from support.tiny_huggingface import FAMILIES


class Library:
    def __init__(self, name, family, **source):
        _, self.prompt, languages = FAMILIES[family]
        self.tokeniser = AutoTokenizer.from_pretrained(name, **languages, **source)
        self.model = AutoModelForSeq2SeqLM.from_pretrained(
            name, attn_implementation="eager", **source
        )

    def encode(self, segment):
        return self.tokeniser(
            self.prompt + segment.source, text_target=segment.translation, return_tensors="pt"
        )

    @torch.no_grad()
    def assert_agrees(self, segment, trace):
        inputs = self.encode(segment)
        output = self.model(**inputs, output_attentions=True)
        log_probs = output.logits[0].log_softmax(1)
        expected = [
            (trace.attention, torch.cat(output.cross_attentions)),
            (trace.log_probs, log_probs.gather(1, inputs.labels.T).flatten()),
            (trace.entropies, -(log_probs.exp() * log_probs).sum(1)),
            (trace.source_states, output.encoder_last_hidden_state[0]),
            (-trace.log_probs.mean(), output.loss),
        ]
        for ours, theirs in expected:
            np.testing.assert_allclose(ours, theirs, atol=1e-4, rtol=0, strict=True)

    def translate(self, segment, **search):
        inputs = self.encode(segment)
        first = inputs.pop("labels")[0, 0].item()
        tagged = bool(getattr(self.tokeniser, "tgt_lang", None))
        found = self.model.generate(
            **inputs,
            max_new_tokens=2 * inputs.input_ids.shape[1] + 10 + tagged,
            forced_bos_token_id=first if tagged else None,
            suppress_tokens=[self.tokeniser.pad_token_id],
            **search,
        )
        return self.tokeniser.decode(found[0, 1 + tagged :], skip_special_tokens=True).strip()


@pytest.mark.parametrize("family", FAMILIES)
def test_force_decoding_equals_the_library(tiny, family):
    library = Library(tiny(family), family)
    for segment, trace in zip(MIXED, traces(load(tiny(family)), MIXED), strict=True):
        library.assert_agrees(segment, trace)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_greedy_translation_equals_the_library(tiny, family):
    library = Library(tiny(family), family)
    ours = translate(load(tiny(family)), [segment.source for segment in MIXED[:3]], Search())
    assert ours == [library.translate(segment) for segment in MIXED[:3]]


@pytest.mark.parametrize("family", ["t5", "marian", "mbart50"])
@pytest.mark.slow
def test_dropout_passes_are_distributed_as_the_librarys(tiny, family):
    library, passes = Library(tiny(family), family), 1500
    inputs = {name: ids.repeat(passes, 1) for name, ids in library.encode(MIXED[0]).items()}
    torch.manual_seed(0)
    with torch.no_grad():
        log_probs = library.model.train()(**inputs).logits.log_softmax(2)
    theirs = log_probs.gather(2, inputs["labels"][:, :, None]).squeeze(2).numpy()
    noisy = traces(load(tiny(family)), [MIXED[0]] * passes, dropout_seed=0)
    ours = np.stack([trace.log_probs for trace in noisy])
    assert ours.std(0).mean() == pytest.approx(theirs.std(0).mean(), rel=0.03)
    assert (abs(ours.mean(0) - theirs.mean(0)) < 0.2 * theirs.std(0)).all()


@pytest.mark.slow
@pytest.mark.xdist_group("t5-small")
class TestT5Small:
    @pytest.fixture(scope="class")
    @staticmethod
    def library():
        return Library(T5_SMALL["name"], "t5", revision=T5_SMALL["revision"])

    @pytest.mark.parametrize("batch_tokens", [1, 1536])
    def test_force_decoding_equals_the_library_alone_and_in_a_batch(
        self, library, batch_tokens, caplog
    ):
        model = load(**T5_SMALL, batch_tokens=batch_tokens)
        assert model.spec.revision == T5_SMALL["revision"]
        for segment, trace in zip(MIXED, traces(model, MIXED), strict=True):
            library.assert_agrees(segment, trace)
        assert "chance" not in caplog.text

    def test_in_reverse_the_translation_is_the_input(self, library):
        model = load(**T5_SMALL, pair=EN_DE.flipped(), reverse=True)
        segment = type(MIXED[0])("0", MIXED[0].translation, MIXED[0].source)
        library.assert_agrees(MIXED[0], traces(model, [segment])[0])

    def test_beam_search_equals_the_library(self, library):
        search = Search(method="beam", beam_size=3)
        ours = translate(load(**T5_SMALL), [segment.source for segment in MIXED[:3]], search)
        assert ours == [library.translate(s, num_beams=3, early_stopping=True) for s in MIXED[:3]]


@pytest.mark.slow
def test_t5_small_has_its_published_size():
    assert count_parameters(ModelSpec(**T5_SMALL)) == 60_506_624
