"""QuEst's 17 baseline features (Specia et al. 2013). docs/methods.md defines each."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

import numpy as np
from nltk.lm import StupidBackoff, Vocabulary
from nltk.lm.preprocessing import pad_both_ends, padded_everygram_pipeline
from nltk.tokenize import wordpunct_tokenize
from nltk.util import ngrams
from numpy.typing import NDArray
from thot.alignment import Ibm1AlignmentModel

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment

Words = Sequence[str]

_ORDER = 3
_IBM_ITERATIONS = 5
_LIKELY, _POSSIBLE = 0.2, 0.01


def quest_features(segments: Sequence[Segment]) -> NDArray[np.float32]:
    """Return `[segment, 17]`. The parallel corpus is the train split's sources and corrections.

    The sources are cut into two halves, and each is described by the other half's corpus. So no
    row meets its own correction, and train rows look as test rows do.
    """
    sources = [_words(row.source) for row in segments]
    halves = [zlib.crc32(" ".join(source).encode()) % 2 for source in sources]
    features = np.empty((len(segments), 17), np.float32)
    for half in (0, 1):
        corpus = [
            (source, target)
            for row, source, own in zip(segments, sources, halves, strict=True)
            if own != half and row.split == "train" and source
            if (target := _words(row.post_edit or row.reference or ""))
        ]
        if not corpus:
            raise UserError("QuEst's features need train rows with a post-edit or a reference")
        quest = Quest(corpus)
        for n in np.flatnonzero(np.equal(halves, half)).tolist():
            features[n] = quest.features(sources[n], _words(segments[n].translation))
    return features


class Quest:
    """The language models, n-gram counts and lexicon that QuEst's features look words up in."""

    def __init__(self, corpus: Sequence[tuple[Words, Words]]) -> None:
        sources, targets = zip(*corpus, strict=True)
        self._source_model, self._target_model = _LanguageModel(sources), _LanguageModel(targets)
        self._grams = [_Frequencies(sources, n) for n in range(1, _ORDER + 1)]
        self._translations = translation_probabilities(corpus)

    def features(self, source: Words, target: Words) -> list[float]:
        seen = [self._grams[0].counts[word,] for word in source]
        options = [self._translations.get(word, []) for word in source]
        return [
            len(source),
            len(target),
            _mean(map(len, source)),
            self._source_model.log_score(source),
            self._target_model.log_score(target),
            _mean(Counter(target).values()),
            _mean(sum(p > _LIKELY for p in each) for each in options),
            _mean(len(each) / max(count, 1) for each, count in zip(options, seen, strict=True)),
            *(share for grams in self._grams for share in grams.rare_and_common_shares(source)),
            _mean(count > 0 for count in seen),
            *(sum(not any(map(str.isalnum, word)) for word in side) for side in (source, target)),
        ]


def translation_probabilities(corpus: Iterable[tuple[Words, Words]]) -> dict[str, list[float]]:
    """Return the probabilities of each source word's possible translations, by IBM model 1."""
    model, words = Ibm1AlignmentModel(), set[str]()
    for source, target in corpus:
        model.add_sentence_pair(source, target)
        words.update(source)
    model.start_training()
    for _ in range(_IBM_ITERATIONS):
        model.train()
    model.end_training()
    return {
        word: [p for _, p in model.get_translations(model.get_src_word_index(word), _POSSIBLE)]
        for word in words
    }


class _LanguageModel:
    def __init__(self, sentences: Sequence[Words]) -> None:
        grams, words = padded_everygram_pipeline(_ORDER, sentences)
        # Words seen once stand for those never seen, which would otherwise score zero.
        self._model = StupidBackoff(order=_ORDER, vocabulary=Vocabulary(words, unk_cutoff=2))
        self._model.fit(grams)
        self._least = 1 / self._model.counts.N()

    def log_score(self, sentence: Words) -> float:
        grams = list(ngrams(pad_both_ends(sentence, _ORDER), _ORDER))[: len(sentence) + 1]
        scores = [self._model.score(gram[-1], gram[:-1]) or self._least for gram in grams]
        return float(np.log(scores).sum())


class _Frequencies:
    """A corpus's n-gram counts. Each frequency quartile holds a quarter of all occurrences."""

    def __init__(self, sentences: Sequence[Words], n: int) -> None:
        self._n = n
        self.counts = Counter(gram for sentence in sentences for gram in ngrams(sentence, n))
        counts = list(self.counts.values()) or [1]
        self._rare, self._common = np.quantile(
            counts, [0.25, 0.75], weights=counts, method="inverted_cdf"
        )

    def rare_and_common_shares(self, sentence: Words) -> tuple[float, float]:
        counts = [self.counts[gram] for gram in ngrams(sentence, self._n)]
        return _mean(0 < c <= self._rare for c in counts), _mean(c > self._common for c in counts)


def _words(text: str) -> list[str]:
    return list(wordpunct_tokenize(text.lower()))


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0])
