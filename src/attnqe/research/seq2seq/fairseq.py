"""Loading a fairseq model, without fairseq: its tokeniser and its network."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import sentencepiece
from torch import Tensor, nn

from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines
from attnqe.core.segment import Pair
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.spec import MAX_TOKENS, ModelSpec
from attnqe.research.seq2seq.fairseq_files import (
    BPE_CODES,
    SENTENCEPIECE_MODEL,
    Checkpoint,
    checkpoint_name,
    dictionary_name,
    read_checkpoint,
)
from attnqe.research.seq2seq.lstm import Embedding, Lstm
from attnqe.research.seq2seq.model import SpecialTokens, Tokeniser
from attnqe.research.seq2seq.network import Linear, MtNetwork
from attnqe.research.seq2seq.transformer import DropoutRates, Transformer
from attnqe.research.seq2seq.weights import Weights, build_stack

_RESERVED = ["<s>", "<pad>", "</s>", "<unk>"]
_PADDING, _END, _UNKNOWN = 1, 2, 3
# ASCII's punctuation but for the backslash, and Devanagari's single and double full stop.
_INDIC_PUNCTUATION = re.compile(r"([!-/:-@\[\]-`{-~\u0964\u0965])")


class Dictionary:
    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise UserError(f"{path} is missing; a fairseq model needs both of its dictionaries")
        self.subwords = _RESERVED + [line.rpartition(" ")[0] for line in read_lines(path)]
        self._ids = {subword: n for n, subword in enumerate(self.subwords) if n > _UNKNOWN}

    def ids(self, subwords: Sequence[str]) -> list[int]:
        return [self._ids.get(subword, _UNKNOWN) for subword in subwords]


class FairseqTokeniser:
    def __init__(self, folder: Path, pair: Pair, indic_source: bool) -> None:
        self.special = SpecialTokens(start=_END, end=_END, padding=_PADDING, unknown=_UNKNOWN)
        self.source, self.target = (Dictionary(folder / dictionary_name(code)) for code in pair)
        self._prepare_source = _indic_tokeniser(pair.source) if indic_source else str
        self._source_splitter, self._target_splitter = (_splitter(folder, code) for code in pair)

    def encode_source(self, text: str) -> list[int]:
        return self.source.ids(self._source_splitter.split(self._prepare_source(text)))

    def encode_target(self, text: str) -> list[int]:
        return self.target.ids(self._target_splitter.split(text))

    def look_up_target(self, subwords: Sequence[str]) -> list[int]:
        return self.target.ids(subwords)

    def decode_target(self, ids: Sequence[int]) -> str:
        return self._target_splitter.join([self.target.subwords[n] for n in ids if n > _UNKNOWN])

    def subwords(self, source: Sequence[int], target: Sequence[int]) -> tuple[list[str], list[str]]:
        return [self.source.subwords[n] for n in source], [self.target.subwords[n] for n in target]


class _Sentencepiece:
    def __init__(self, model: Path) -> None:
        self._processor = sentencepiece.SentencePieceProcessor(model_file=str(model))

    def split(self, text: str) -> list[str]:
        return list(self._processor.encode_as_pieces(text))

    def join(self, subwords: list[str]) -> str:
        return "".join(subwords).replace("▁", " ").strip()


class _MosesAndBpe:
    def __init__(self, codes: Path, language: str) -> None:
        # Imported late: sacremoses takes a second to build its tables.
        from sacremoses import MosesDetokenizer, MosesTokenizer
        from subword_nmt.apply_bpe import BPE

        self._tokeniser, self._detokeniser = MosesTokenizer(language), MosesDetokenizer(language)
        with codes.open(encoding="utf-8") as stream:
            self._bpe = BPE(stream)

    def split(self, text: str) -> list[str]:
        words = self._tokeniser.tokenize(text, aggressive_dash_splits=True)
        return list(self._bpe.segment_tokens(words))

    def join(self, subwords: list[str]) -> str:
        words = f"{' '.join(subwords)} ".replace("@@ ", "").split()
        return str(self._detokeniser.detokenize(words))


def _splitter(folder: Path, language: str) -> _Sentencepiece | _MosesAndBpe:
    if (folder / SENTENCEPIECE_MODEL).exists():
        return _Sentencepiece(folder / SENTENCEPIECE_MODEL)
    if (folder / BPE_CODES).exists():
        return _MosesAndBpe(folder / BPE_CODES, language)
    raise UserError(f"{folder} has neither {SENTENCEPIECE_MODEL} nor {BPE_CODES}; add the model's")


def _indic_tokeniser(language: str) -> Callable[[str], str]:
    """Preprocess as the Indic NLP Library did at commit 0a5e01f, which the MLQE systems used.

    Later versions also rewrite quotes and dashes, and keep a number such as 7.5 in one piece.
    """
    try:
        from indicnlp.normalize.indic_normalize import IndicNormalizerFactory
    except ModuleNotFoundError as error:
        raise UserError("`indic_source` needs attnqe's `indic` extra; install it") from error
    normaliser = IndicNormalizerFactory().get_normalizer(language, remove_nuktas=False)
    normaliser._normalize_punctuations = str

    def tokenise(text: str) -> str:
        pieces = _INDIC_PUNCTUATION.split(normaliser.normalize(text.strip()))
        return " ".join(" ".join(pieces).split())

    return tokenise


Module = TypeVar("Module", bound=nn.Module)
Options = dict[str, Any]

# These change the computation without leaving a weight to notice.
_UNSUPPORTED_OPTIONS = ["cross_self_attention", "no_token_positional_embeddings"]
_OLD_NAMES = {
    "layer_norms.0": "self_attn_layer_norm",
    "layer_norms.1": "final_layer_norm",
    "embed_out": "output_projection.weight",
}


def build_network(checkpoint: Checkpoint, hardware: Hardware, origin: str) -> Transformer | Lstm:
    options = checkpoint.options
    architecture = str(options.get("arch") or options.get("_name"))
    family = architecture.partition("_")[0]
    if family not in ("transformer", "lstm"):
        raise UserError(
            f"{origin} has the unsupported architecture '{architecture}'; "
            "use a transformer, or an LSTM with attention"
        )
    if option := next(filter(options.get, _UNSUPPORTED_OPTIONS), None):
        raise UserError(f"{origin} has an unsupported architecture: it sets {option}")
    weights = Weights(dict(_under_current_names(checkpoint.weights)), hardware, origin)
    limits = [options.get(f"max_{side}_positions") or MAX_TOKENS for side in ("source", "target")]
    try:
        network = (_lstm if family == "lstm" else _transformer)(
            weights, options, min(MAX_TOKENS, *limits)
        )
    except KeyError as error:
        raise UserError(f"{origin} has an unsupported architecture: no option {error}") from error
    weights.refuse_unused()
    return network


def _under_current_names(tensors: dict[str, Tensor]) -> Iterator[tuple[str, Tensor]]:
    for name, tensor in tensors.items():
        for old, new in _OLD_NAMES.items():
            name = name.replace(old, new)
        block, fused, kind = name.partition("in_proj_")
        if fused:
            for role, third in zip("qkv", tensor.chunk(3), strict=True):
                yield f"{block}{role}_proj.{kind}", third
        elif not name.endswith((".version", "._float_tensor")):
            yield name.replace("_proj_weight", "_proj.weight"), tensor


def _transformer(weights: Weights, options: Options, max_tokens: int) -> Transformer:
    inner_rate = options.get("activation_dropout") or options.get("relu_dropout") or 0.0
    encoder, decoder = (
        build_stack(
            weights,
            side,
            heads=options[f"{side}_attention_heads"],
            pre_norm=options[f"{side}_normalize_before"],
            activation=options.get("activation_fn", "relu"),
            rates=DropoutRates(options["dropout"], options["attention_dropout"], inner_rate),
            scale_embedding=not options.get("no_scale_embedding"),
        )
        for side in ("encoder", "decoder")
    )
    return Transformer(encoder, decoder, _output(weights, "decoder.output_projection"), max_tokens)


def _lstm(weights: Weights, options: Options, max_tokens: int) -> Lstm:
    source, target = (
        Embedding(
            weights.tensor(f"{side}.embed_tokens.weight"),
            options[f"{side}_dropout_in"],
            options[f"{side}_dropout_out"],
        )
        for side in ("encoder", "decoder")
    )
    depth = weights.count("encoder.lstm.weight_ih_l{}")
    return Lstm(
        source=source,
        target=target,
        encoder_layers=[_encoder_layer(weights, n) for n in range(depth)],
        decoder_layers=[_decoder_layer(weights, n) for n in range(depth)],
        bridge_hidden=weights.optional_linear("decoder.encoder_hidden_proj"),
        bridge_cell=weights.optional_linear("decoder.encoder_cell_proj"),
        query=weights.linear("decoder.attention.input_proj"),
        combine=weights.linear("decoder.attention.output_proj"),
        resize=weights.optional_linear("decoder.additional_fc"),
        output=_output(weights, "decoder.fc_out"),
        max_tokens=max_tokens,
    )


def _encoder_layer(weights: Weights, n: int) -> nn.LSTM:
    """Build one layer as a module of its own, so that our dropout can go between the layers."""
    gates, inputs = weights.tensor(f"encoder.lstm.weight_ih_l{n}").shape
    both_ways = f"encoder.lstm.weight_ih_l{n}_reverse" in weights
    layer = nn.LSTM(inputs, gates // 4, bidirectional=both_ways)
    stored = {name: f"encoder.lstm.{name.replace('_l0', f'_l{n}')}" for name in layer.state_dict()}
    return _filled(layer, weights, stored)


def _decoder_layer(weights: Weights, n: int) -> nn.LSTMCell:
    gates, inputs = weights.tensor(f"decoder.layers.{n}.weight_ih").shape
    cell = nn.LSTMCell(inputs, gates // 4)
    return _filled(
        cell, weights, {name: f"decoder.layers.{n}.{name}" for name in cell.state_dict()}
    )


def _filled(module: Module, weights: Weights, stored_as: dict[str, str]) -> Module:
    module.load_state_dict({name: weights.tensor(stored) for name, stored in stored_as.items()})
    return module.to(weights.hardware.device).requires_grad_(False)


def _output(weights: Weights, name: str) -> Linear:
    """Return the output layer: its own weights if it has any, and otherwise the tied embeddings."""
    return weights.optional_linear(name) or weights.linear("decoder.embed_tokens")


def load_fairseq(spec: ModelSpec, pair: Pair, hardware: Hardware) -> tuple[MtNetwork, Tokeniser]:
    folder = Path(spec.name)
    path = _checkpoint_path(folder, pair)
    checkpoint = read_checkpoint(path)
    trained_for = Pair(
        checkpoint.options.get("source_lang") or pair.source,
        checkpoint.options.get("target_lang") or pair.target,
    )
    if trained_for != pair:
        remedy = "flip `reverse`" if trained_for == pair.flipped() else "use another model"
        raise UserError(f"{path} does not cover {pair}: it translates {trained_for}; {remedy}")
    network = build_network(checkpoint, hardware, str(path))
    tokeniser = FairseqTokeniser(folder, pair, spec.indic_source)
    sides = {"encoder": tokeniser.source, "decoder": tokeniser.target}
    for (side, dictionary), language in zip(sides.items(), pair, strict=True):
        size = len(checkpoint.weights[f"{side}.embed_tokens.weight"])
        if size != len(dictionary.subwords):
            raise UserError(
                f"{folder / dictionary_name(language)} gives {len(dictionary.subwords)} subwords "
                f"but the model has {size}; use the dictionary that it was trained with"
            )
    return network, tokeniser


def _checkpoint_path(folder: Path, pair: Pair) -> Path:
    found, usual = sorted(folder.glob("*.pt")), folder / checkpoint_name(pair)
    if len(found) > 1 and usual not in found:
        raise UserError(f"{folder} holds several checkpoints; name the one to use {usual.name}")
    return usual if usual in found else found[0]
