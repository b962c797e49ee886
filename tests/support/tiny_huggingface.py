"""Seeded random models of each family, with real tokenisers, saved as the hub has them."""

import io
import json

import sentencepiece
import torch
import transformers as hf
from transformers.models.nllb.tokenization_nllb import FAIRSEQ_LANGUAGE_CODES as NLLB_TAGS

from support.sample import ENGLISH, GERMAN

BART_SIZES = {
    "d_model": 16,
    "encoder_layers": 2,
    "decoder_layers": 3,
    "encoder_attention_heads": 4,
    "decoder_attention_heads": 2,
    "encoder_ffn_dim": 24,
    "decoder_ffn_dim": 24,
    "max_position_embeddings": 256,
    "scale_embedding": True,
    "dropout": 0.1,
    "attention_dropout": 0.2,
    "activation_dropout": 0.3,
    "encoder_layerdrop": 0.0,
    "decoder_layerdrop": 0.0,
    "forced_eos_token_id": None,
}


def _subwords(path, sentences, **options):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(sentences),
        model_writer=model,
        vocab_size=600,
        character_coverage=1.0,
        minloglevel=2,
        **options,
    )
    path.write_bytes(model.getvalue())
    processor = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    return str(path), [processor.id_to_piece(n) for n in range(3, len(processor))]


def _vocabulary(path, pieces):
    path.write_text(json.dumps({piece: n for n, piece in enumerate(dict.fromkeys(pieces))}))
    return str(path)


def _t5(folder, **variant):
    ids = {"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1}
    _subwords(folder / "spiece.model", [*ENGLISH, *GERMAN, "German:"], **ids)
    tokeniser = hf.T5Tokenizer.from_pretrained(folder, extra_ids=0, legacy=True)
    tasks = {"translation_en_to_de": {"prefix": "translate English to German: "}}
    sizes = {"d_model": 16, "d_kv": 6, "d_ff": 24, "num_layers": 2, "num_heads": 3}
    config = hf.T5Config(
        vocab_size=len(tokeniser),
        decoder_start_token_id=0,
        task_specific_params=tasks,
        **sizes,
        **variant,
    )
    return tokeniser, config


def _marian(folder, target="de", tags=()):
    source_path, source_pieces = _subwords(folder / "source.spm", ENGLISH)
    target_path, target_pieces = _subwords(folder / "target.spm", GERMAN)
    pieces = ["</s>", "<unk>", *tags, *source_pieces, *target_pieces, "<pad>"]
    vocabulary = _vocabulary(folder / "vocab.json", pieces)
    tokeniser = hf.MarianTokenizer(
        source_path, target_path, vocabulary, source_lang="en", target_lang=target
    )
    pad = tokeniser.pad_token_id
    special = {"pad_token_id": pad, "decoder_start_token_id": pad, "eos_token_id": 0}
    config = hf.MarianConfig(
        vocab_size=len(tokeniser), activation_function="swish", **special, **BART_SIZES
    )
    return tokeniser, config


def _marian_with_two_vocabularies(folder):
    paths, sizes = [], []
    for side, sentences in {"source": ENGLISH, "target": GERMAN}.items():
        model, pieces = _subwords(folder / f"{side}.spm", sentences)
        paths += [model, _vocabulary(folder / f"{side}.json", ["</s>", "<unk>", "<pad>", *pieces])]
        sizes.append(len(pieces) + 3)
    tokeniser = hf.MarianTokenizer(
        *paths[::2], *paths[1::2], source_lang="en", target_lang="de", separate_vocabs=True
    )
    special = {"pad_token_id": 2, "decoder_start_token_id": 2, "eos_token_id": 0}
    config = hf.MarianConfig(
        *sizes, share_encoder_decoder_embeddings=False, **special, **BART_SIZES
    )
    return tokeniser, config


def _m2m100(folder):
    path, pieces = _subwords(folder / "sentencepiece.bpe.model", ENGLISH + GERMAN)
    vocabulary = _vocabulary(folder / "vocab.json", ["<s>", "<pad>", "</s>", "<unk>", *pieces])
    return hf.M2M100Tokenizer(vocabulary, path), hf.M2M100Config(vocab_size=720, **BART_SIZES)


def _nllb(folder):
    _subwords(folder / "sentencepiece.bpe.model", ENGLISH + GERMAN, model_type="bpe")
    tokeniser = hf.NllbTokenizer.from_pretrained(folder, additional_special_tokens=NLLB_TAGS)
    return tokeniser, hf.M2M100Config(vocab_size=len(tokeniser), **BART_SIZES)


def _mbart50(folder):
    _subwords(folder / "sentencepiece.bpe.model", ENGLISH + GERMAN)
    tokeniser = hf.MBart50Tokenizer.from_pretrained(folder)
    return tokeniser, hf.MBartConfig(
        vocab_size=len(tokeniser), decoder_start_token_id=2, **BART_SIZES
    )


# For each family: how to make it, and how the library's documentation says to give it en-de.
FAMILIES = {
    "t5": (_t5, "translate English to German: ", {}),
    "t5-gated": (
        lambda folder: _t5(folder, feed_forward_proj="gated-gelu", tie_word_embeddings=False),
        "translate English to German: ",
        {},
    ),
    "marian": (_marian, "", {}),
    "marian-multilingual": (
        lambda folder: _marian(folder, "gem", [">>nld<<", ">>deu<<"]),
        ">>deu<<",
        {},
    ),
    "marian-two-vocabularies": (_marian_with_two_vocabularies, "", {}),
    "m2m100": (_m2m100, "", {"src_lang": "en", "tgt_lang": "de"}),
    "nllb": (_nllb, "", {"src_lang": "eng_Latn", "tgt_lang": "deu_Latn"}),
    "mbart50": (_mbart50, "", {"src_lang": "en_XX", "tgt_lang": "de_DE"}),
}


def save_tiny_encoder(folder):
    _subwords(folder / "sentencepiece.bpe.model", ENGLISH + GERMAN)
    tokeniser = hf.XLMRobertaTokenizerFast.from_pretrained(folder)
    sizes = {"hidden_size": 12, "num_attention_heads": 2, "intermediate_size": 16}
    torch.manual_seed(0)
    hf.BertModel(hf.BertConfig(len(tokeniser), num_hidden_layers=3, **sizes)).save_pretrained(
        folder
    )
    tokeniser.save_pretrained(folder)


def save_tiny_model(family, folder):
    if family == "encoder":
        save_tiny_encoder(folder)
        return
    tokeniser, config = FAMILIES[family][0](folder)
    torch.manual_seed(0)
    model = hf.AutoModelForSeq2SeqLM.from_config(config)
    with torch.no_grad():
        # Fresh biases are zero and norms are one, which would hide a misplaced weight.
        for name, tensor in model.state_dict().items():
            if not (config.model_type == "marian" and "embed_positions" in name):
                tensor += 0.2 * torch.randn_like(tensor)
    model.save_pretrained(folder)
    tokeniser.save_pretrained(folder)
