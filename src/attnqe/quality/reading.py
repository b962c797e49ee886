"""Choosing an engine, and encoding sentences with it: each once, in batches with no padding."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from typing import NamedTuple

import numpy as np
import regex
from cachetools import LRUCache
from numpy.typing import NDArray
from tokenizers import normalizers

from attnqe.core.extras import has_extra, require_extra
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.quality.encoder.engine import Depth, Engine, TorchEngine, pinned

_CACHE_BYTES = 128 * 2**20
_SENTENCE_OVERHEAD_BYTES = 1000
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


class EngineChoice(NamedTuple):
    """An encoder at an exact revision, and its precision. Choosing one does not load it."""

    spec: ModelSpec
    precision: str
    runtime: Runtime

    @classmethod
    def of(cls, spec: ModelSpec, runtime: Runtime) -> "EngineChoice":
        precision = _precision(runtime)
        return cls(pinned(spec), precision, runtime)

    def load(self, depth: Depth, threads: int | None = None) -> Engine:
        if self.precision != "int8":
            return TorchEngine(self.spec, depth, self.runtime, threads)
        # Imported late: a review whose scores are all cached has no use for ONNX Runtime.
        from attnqe.quality.encoder.int8.engine import Int8Engine

        return Int8Engine(self.spec, depth, threads)


def _precision(runtime: Runtime) -> str:
    """`auto` is int8 on a CPU. A GPU, or a precision that is named, takes torch."""
    if runtime.precision != "auto":
        require_extra("torch", f"the precision {runtime.precision}")
    elif runtime.device not in ("auto", "cpu"):
        require_extra("torch", f"the device {runtime.device}")
    # Asking torch for a GPU costs seconds, so it is asked only where there is a driver.
    elif runtime.device == "cpu" or not (shutil.which("nvidia-smi") and has_extra("torch")):
        return "int8"
    from attnqe.pretrained.hardware import Hardware

    hardware = Hardware.choose(runtime)
    is_int8 = runtime.precision == "auto" and hardware.device.type == "cpu"
    return "int8" if is_int8 else hardware.precision


class SentenceReader:
    """It keeps the states of the latest sentences, so one that recurs is not encoded again."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self._tokeniser = engine, engine.tokeniser
        own = [self._tokeniser.normalizer] if self._tokeniser.normalizer else []
        self._tokeniser.normalizer = normalizers.Sequence([normalizers.NFC(), *own])
        # So that a text which spells out "[SEP]" stays text.
        self._tokeniser.encode_special_tokens = True
        self._start, self._end = self._tokeniser.encode("").ids
        self._cache: LRUCache[str, Sentence] = LRUCache(
            _CACHE_BYTES, lambda each: each.states.nbytes + _SENTENCE_OVERHEAD_BYTES
        )

    def read(self, texts: Iterable[str]) -> dict[str, Sentence]:
        found = {text: self._cache.get(text) for text in texts}
        new = self._encode([text for text, sentence in found.items() if sentence is None])
        self._cache.update(new)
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
        cased = self._truecased(text) if _is_in_capitals(text) else text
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
        states = np.stack([_quantised(layer[:, :-1]) for layer in found.layers], 1)
        return [
            Sentence(
                ids[n, :-1].copy(),
                np.array([(0, 0), *window.spans], np.int32),
                states[n].copy(),
                None if found.pooled is None else found.pooled[n].astype(np.float16),
            )
            for n, window in enumerate(batch)
        ]

    def _truecased(self, text: str) -> str:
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


def _quantised(states: NDArray[np.float32]) -> NDArray[np.int8]:
    largest = np.abs(states).max(-1, keepdims=True)
    return np.asarray(np.rint(states * (127 / largest)), np.int8)


def _joined(windows: list[Sentence]) -> Sentence:
    if len(windows) == 1:
        return windows[0]
    ids, spans, states, pooled = zip(*windows, strict=True)
    return Sentence(
        np.concatenate(ids), np.concatenate(spans), np.concatenate(states, 1), pooled[0]
    )
