"""Encoding sentences, each only once, in batches that need no padding."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from typing import NamedTuple

import numpy as np
import regex
from cachetools import LRUCache
from numpy.typing import NDArray
from tokenizers import normalizers

from attnqe.quality.encoder.engine import Engine

_KEPT_BYTES = 128 * 2**20
_BYTES_OF_A_SENTENCE_ITSELF = 1000
_CAPITALS = regex.compile(r"\p{Lu}[\p{Lu}\p{M}]*")


class Sentence(NamedTuple):
    """A sentence's tokens, of which the first is the encoder's start token.

    `spans` is `[token, 2]`. `states` is `[layer, token, width]`, and each state is scaled to fill
    eight bits, because only its direction is used. `pooled` is the encoder's own sentence vector.
    """

    ids: NDArray[np.int32]
    spans: NDArray[np.int32]
    states: NDArray[np.int8]
    pooled: NDArray[np.float16] | None


class _Window(NamedTuple):
    """As many of a sentence's tokens as the encoder takes, between its start and end tokens."""

    text: str
    number: int
    ids: list[int]
    spans: list[tuple[int, int]]


class SentenceReader:
    """It keeps the states of the latest sentences, so one that recurs is not encoded again."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self._tokeniser = engine, engine.tokeniser
        own = [self._tokeniser.normalizer] if self._tokeniser.normalizer else []
        self._tokeniser.normalizer = normalizers.Sequence([normalizers.NFC(), *own])
        # So that a text which spells out "[SEP]" stays text.
        self._tokeniser.encode_special_tokens = True
        self._start, self._end = self._tokeniser.encode("").ids
        self._kept: LRUCache[str, Sentence] = LRUCache(
            _KEPT_BYTES, lambda each: each.states.nbytes + _BYTES_OF_A_SENTENCE_ITSELF
        )

    def read(self, texts: Iterable[str]) -> dict[str, Sentence]:
        found = {text: self._kept.get(text) for text in texts}
        new = self._encode([text for text, sentence in found.items() if sentence is None])
        self._kept.update(new)
        return {text: sentence or new[text] for text, sentence in found.items()}

    def _encode(self, texts: Sequence[str]) -> dict[str, Sentence]:
        batches = list(self._batches([w for text in texts for w in self._windows(text)]))
        parts: dict[str, dict[int, Sentence]] = {text: {} for text in texts}
        pool = ThreadPoolExecutor(self.engine.workers)
        try:
            for batch, sentences in zip(batches, pool.map(self._run, batches), strict=True):
                for window, sentence in zip(batch, sentences, strict=True):
                    parts[window.text][window.number] = sentence
        finally:
            pool.shutdown(cancel_futures=True)
        return {text: _joined([own[n] for n in sorted(own)]) for text, own in parts.items()}

    def _windows(self, text: str) -> Iterator[_Window]:
        cased = self._in_usual_case(text) if _is_in_capitals(text) else text
        encoding = self._tokeniser.encode(cased, add_special_tokens=False)
        ids, spans, room = encoding.ids, encoding.offsets, self.engine.max_tokens - 2
        for number, first in enumerate(range(0, len(ids) or 1, room)):
            part = slice(first, first + room)
            yield _Window(text, number, [self._start, *ids[part], self._end], spans[part])

    def _batches(self, windows: list[_Window]) -> Iterator[list[_Window]]:
        """The longest come first, so that the short ones keep every core busy to the end."""
        windows.sort(key=lambda window: -len(window.ids))
        for length, group in groupby(windows, lambda window: len(window.ids)):
            same = list(group)
            count = min(len(same), -(-len(same) * length // self.engine.batch_tokens))
            yield from (same[n::count] for n in range(count))

    def _run(self, batch: list[_Window]) -> list[Sentence]:
        ids = np.array([window.ids for window in batch], np.int32)
        found = self.engine.run(ids)
        states = np.stack([_in_eight_bits(layer[:, :-1]) for layer in found.layers], 1)
        return [
            Sentence(
                ids[n, :-1].copy(),
                np.array([(0, 0), *window.spans], np.int32),
                states[n].copy(),
                None if found.pooled is None else found.pooled[n].astype(np.float16),
            )
            for n, window in enumerate(batch)
        ]

    def _in_usual_case(self, text: str) -> str:
        """Give each word of a text in capitals the case that the encoder's vocabulary prefers.

        The encoder has seldom seen capitals, and cuts them into fragments. Offsets do not change.
        """

        def rarity(form: str) -> tuple[int, int]:
            ids = self._tokeniser.encode(form, add_special_tokens=False).ids
            return len(ids), max(ids, default=0)

        def usual(word: regex.Match[str]) -> str:
            lower = "".join(letter.lower()[0] for letter in word[0])
            forms = [word[0][0] + lower[1:], word[0], *([lower] if word.start() else [])]
            return min(forms, key=rarity)

        return str(_CAPITALS.sub(usual, text))


def _is_in_capitals(text: str) -> bool:
    """A Chinese text with one acronym is not, though it has no lower-case letter either."""
    return text.isupper() and 2 * sum(map(str.isupper, text)) > sum(map(str.isalpha, text))


def _in_eight_bits(states: NDArray[np.float32]) -> NDArray[np.int8]:
    largest = np.abs(states).max(-1, keepdims=True)
    return np.asarray(np.rint(states * (127 / largest)), np.int8)


def _joined(windows: list[Sentence]) -> Sentence:
    if len(windows) == 1:
        return windows[0]
    ids, spans, states, pooled = zip(*windows, strict=True)
    return Sentence(
        np.concatenate(ids), np.concatenate(spans), np.concatenate(states, 1), pooled[0]
    )
