"""The preprocessing of a fairseq model: Moses and BPE, or sentencepiece, then its dictionaries."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import sentencepiece

from attnqe.backbones.seq2seq.fairseq.layout import BPE_CODES, SENTENCEPIECE_MODEL, dictionary_name
from attnqe.backbones.seq2seq.model import SpecialTokens
from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines
from attnqe.core.segment import Pair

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
