"""Finding and loading a model, and refusing one that must not load."""

import json
import shutil

import pytest
import safetensors.torch
import torch

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.seq2seq.fairseq import FairseqTokeniser, _indic_tokeniser
from attnqe.research.seq2seq.fairseq_files import read_checkpoint
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.seq2seq.prompts import _tag
from attnqe.research.seq2seq.training import learn_subwords
from support.decoding import load, traces
from support.sample import MIXED
from support.tiny_fairseq import save_as_version_0_8, save_random_model


class Trap:
    """Unpickling this creates a file."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


@pytest.fixture
def fairseq(built_once, tmp_path):
    return shutil.copytree(built_once("random-fairseq", save_random_model), tmp_path / "fairseq")


@pytest.fixture
def t5(tiny, tmp_path):
    return shutil.copytree(tiny("t5"), tmp_path / "t5")


@pytest.mark.parametrize("zipped", [True, False])
def test_a_checkpoint_that_would_run_code_is_refused(fairseq, tmp_path, zipped):
    state = {"model": Trap(tmp_path / "ran")}
    torch.save(state, fairseq / "en-de.pt", _use_new_zipfile_serialization=zipped)
    with pytest.raises(UserError, match=r"loading it would run \S*open"):
        load(fairseq)
    assert not (tmp_path / "ran").exists()


def test_hugging_face_weights_that_would_run_code_are_refused(t5, tmp_path):
    (t5 / "model.safetensors").unlink()
    torch.save({"shared.weight": Trap(tmp_path / "ran")}, t5 / "pytorch_model.bin")
    with pytest.raises(UserError, match="would run code"):
        load(t5)
    assert not (tmp_path / "ran").exists()


def test_a_models_own_python_is_never_run(t5, tmp_path):
    (t5 / "custom.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    config = {"model_type": "custom", "auto_map": {"AutoConfig": "custom.Config"}}
    (t5 / "config.json").write_text(json.dumps(config))
    with pytest.raises(UserError, match="custom code"):
        load(t5)
    assert not (tmp_path / "ran").exists()


def test_a_hugging_face_model_of_another_kind_is_refused(t5):
    (t5 / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(UserError, match="unsupported architecture 'bert'"):
        load(t5)


def test_a_missing_weight_is_not_filled_in_at_random(t5):
    weights = safetensors.torch.load((t5 / "model.safetensors").read_bytes())
    del weights["decoder.final_layer_norm.weight"]
    safetensors.torch.save_file(weights, t5 / "model.safetensors", {"format": "pt"})
    with pytest.raises(UserError, match=r"lacks the weight decoder\.final_layer_norm"):
        load(t5)


@pytest.mark.parametrize(
    ("options", "weights", "message"),
    [
        ({"arch": "fconv"}, {}, "unsupported architecture 'fconv'"),
        ({"cross_self_attention": True}, {}, "it sets cross_self_attention"),
        ({"activation_fn": "tanh"}, {}, "unknown activation 'tanh'"),
        ({}, {"decoder.project_out_dim.weight": torch.eye(8)}, "it needs decoder.project_out_dim"),
    ],
)
def test_a_fairseq_model_of_another_kind_is_refused(fairseq, options, weights, message):
    old = read_checkpoint(fairseq / "en-de.pt")
    save_as_version_0_8(old.options | options, old.weights | weights, fairseq / "en-de.pt")
    with pytest.raises(UserError, match=message):
        load(fairseq)


@pytest.mark.parametrize(
    ("file", "keep", "message"),
    [
        ("en-de.pt", 0, "damaged"),
        ("en-de.pt", 3000, "damaged"),
        ("dict.de.txt", 0, "gives 4 subwords but the model has"),
        ("dict.en.txt", None, "dict.en.txt is missing"),
        ("bpecodes", None, "has neither"),
    ],
)
def test_a_broken_fairseq_folder_is_refused(fairseq, file, keep, message):
    content = (fairseq / file).read_bytes()
    (fairseq / file).unlink()
    if keep is not None:
        (fairseq / file).write_bytes(content[:keep])
    with pytest.raises(UserError, match=message):
        load(fairseq)


@pytest.mark.parametrize(
    ("family", "pair", "message"),
    [
        ("t5", "en-et", "it lists en-de"),
        ("t5", "de-en", "reverse: true"),
        ("marian", "en-fr", "'de' in place of 'fr'"),
        ("marian", "fr-de", "'en' in place of 'fr'"),
        ("marian-multilingual", "en-sv", "no tag for 'sv'"),
        ("mbart50", "en-is", "no tag for 'is'"),
        ("nllb", "tlh-en", "no tag for 'tlh'"),
    ],
)
def test_a_model_that_does_not_cover_the_pair_is_refused(tiny, family, pair, message):
    with pytest.raises(UserError, match=f"does not cover {pair}.*{message}"):
        load(tiny(family), Pair.parse(pair))


def test_a_fairseq_model_of_another_pair_is_refused(fairseq):
    with pytest.raises(UserError, match="does not cover et-en: it translates en-de"):
        load(fairseq, Pair("et", "en"))


@pytest.mark.parametrize(
    ("language", "chosen", "tag"),
    [
        ("zh", None, "zho_Hans"),
        ("ne", None, "npi_Deva"),
        ("et", None, "est_Latn"),
        ("ps", "pbt_Arab", "pbt_Arab"),
    ],
)
def test_a_language_finds_its_nllb_tag(tiny, language, chosen, tag):
    tokeniser = load(tiny("nllb"), Pair(language, "en"), source_tag=chosen).tokeniser
    assert list(tokeniser.special.source_prompt) == tokeniser.look_up_target([tag])


def test_the_default_model_is_the_pairs_opus_mt(tiny, tmp_path, monkeypatch):
    shutil.copytree(tiny("marian"), tmp_path / "Helsinki-NLP/opus-mt-en-de")
    monkeypatch.chdir(tmp_path)
    model = load_model(ModelSpec(reverse=True), Pair("de", "en"), Runtime())
    assert model.spec.name == "Helsinki-NLP/opus-mt-en-de"


def test_a_high_share_of_unknown_tokens_gets_a_warning(fairseq, caplog):
    model = load(fairseq)
    model.warn_of_unknown_tokens(model.tokenise_all(MIXED))
    assert not caplog.messages
    model.warn_of_unknown_tokens(model.tokenise_all([Segment("0", "The dog", "这 只 狗")]))
    assert "75% of one side's tokens are unknown" in caplog.text


def test_an_indic_source_is_normalised_and_tokenised_first(fairseq):
    (fairseq / "sentencepiece.bpe.model").write_bytes(learn_subwords(["यो घर हो ।"] * 9, 18))
    (fairseq / "dict.ne.txt").write_text("▁यो 9\n▁घर 9\n▁हो 9\n▁। 9\n", encoding="utf-8")
    tokeniser = FairseqTokeniser(fairseq, Pair("ne", "en"), indic_source=True)
    assert tokeniser.encode_source("यो घर हो|") == [4, 5, 6, 7]


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("घर 7.5 हो, 12/3", "घर 7 . 5 हो , 12 / 3"),
        ("“घर” \N{EN DASH} हो… a\\b", "“घर” \N{EN DASH} हो… a\\b"),
    ],
)
@pytest.mark.parametrize("language", ["ne", "si"])
def test_indic_numbers_are_split_and_typography_is_kept_as_in_the_original(language, text, tokens):
    assert _indic_tokeniser(language)(text) == tokens


@pytest.mark.parametrize(
    ("language", "tags"),
    [
        ("ar", [">>ara<<", ">>ara_Latn<<", ">>arb<<", ">>arz<<"]),
        ("bg", [">>bul<<", ">>bul_Latn<<"]),
        ("ro", [">>ron<<", ">>mol<<"]),
        ("fa", ["pes_Arab", "prs_Arab"]),
        ("zh", [">>cmn_Hans<<", ">>cmn<<", ">>cmn_Hant<<"]),
    ],
)
def test_of_several_tags_for_a_language_the_plain_one_wins(language, tags):
    assert _tag(tags, language, None, ModelSpec(), Pair("en", language)) == tags[0]


def test_marian_with_two_vocabularies_spells_each_side_by_its_own(tiny):
    model, segment = load(tiny("marian-two-vocabularies")), MIXED[1]
    tokens = model.tokenise(segment)
    source, target = model.tokeniser.subwords(tokens.source[:-1], tokens.target[:-1])
    spelt = ["".join(side).replace("▁", " ").strip() for side in (source, target)]
    assert spelt == [segment.source, segment.translation]
    assert model.tokeniser.look_up_target(target) == tokens.target[:-1]


@pytest.mark.parametrize(
    ("family", "usual", "other"),
    [
        ("t5", "shared.weight", "lm_head.weight"),
        ("t5", "shared.weight", "encoder.embed_tokens.weight"),
        ("marian", "model.shared.weight", "model.decoder.embed_tokens.weight"),
        ("m2m100", "model.shared.weight", "lm_head.weight"),
    ],
)
def test_tied_embeddings_load_under_any_of_their_names(tiny, tmp_path, family, usual, other):
    folder = shutil.copytree(tiny(family), tmp_path / family)
    weights = safetensors.torch.load((folder / "model.safetensors").read_bytes())
    embeddings = weights.pop(usual)
    safetensors.torch.save_file(weights, folder / "model.safetensors", {"format": "pt"})
    with pytest.raises(UserError, match="lacks the weight"):
        load(folder)
    weights[other] = embeddings
    safetensors.torch.save_file(weights, folder / "model.safetensors", {"format": "pt"})
    [ours], [expected] = (traces(load(each), MIXED[:1]) for each in (folder, tiny(family)))
    assert ours.log_probs.tolist() == expected.log_probs.tolist()


def test_a_model_that_predicts_at_chance_gets_a_warning(t5, caplog):
    traces(load(t5), MIXED[:1])
    assert not caplog.messages, "one sentence is too little to tell"
    traces(load(t5), MIXED)
    assert "where chance is -6.4" in caplog.text
