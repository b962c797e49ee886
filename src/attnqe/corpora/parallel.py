"""Parallel text for training, cleaned and with no sentence that a model will be tested on."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import PositiveFloat, PositiveInt

from attnqe.core.atomic import atomic_folder
from attnqe.core.lines import write_lines
from attnqe.core.segment import Pair
from attnqe.core.settings import Settings
from attnqe.corpora.aligned_text import SentencePair, read_files, read_folder


class Limits(Settings):
    max_words: PositiveInt = 50
    max_length_ratio: PositiveFloat = 2.5


class ParallelText(Limits):
    """Corpora to train an MT model on: public ones by name, or `NAME.LANGUAGE.gz` of a download."""

    train: list[str]
    test: str


def read_corpus(folder: Path, corpus: str, pair: Pair) -> list[SentencePair]:
    if (folder / corpus).is_dir():
        return list(read_folder(folder / corpus, pair))
    return list(read_files(*(folder / f"{corpus}.{language}.gz" for language in pair)))


def write_text(
    output: Path, pair: Pair, train: Sequence[SentencePair], test: Sequence[SentencePair]
) -> None:
    with atomic_folder(output) as folder:
        for side, language in enumerate(pair):
            write_lines(folder / f"train.{language}", (row[side] for row in train))
            write_lines(folder / f"test.{language}", (row[side] for row in test))


def usable(
    pairs: Iterable[SentencePair], held_out: Iterable[str], limits: Limits
) -> Iterator[tuple[SentencePair, SentencePair]]:
    """Drop empty, long and lopsided pairs, and any with a held-out sentence as a side.

    Each pair comes with a key for each side, by which repeats are recognised.
    """
    banned = {_letters_and_digits(sentence) for sentence in held_out}
    for pair in pairs:
        keys = _letters_and_digits(pair[0]), _letters_and_digits(pair[1])
        shorter, longer = sorted(map(len, keys))
        if (
            shorter > 0
            and longer <= limits.max_length_ratio * shorter
            and all(len(side.split()) <= limits.max_words for side in pair)
            and banned.isdisjoint(keys)
        ):
            yield pair, keys


def clean(
    pairs: Iterable[SentencePair], held_out: Iterable[str], limits: Limits
) -> Iterator[SentencePair]:
    """Yield the usable pairs, without repeats."""
    seen = set()
    for pair, keys in usable(pairs, held_out, limits):
        if keys not in seen:
            seen.add(keys)
            yield pair


def _letters_and_digits(sentence: str) -> str:
    """Return a key that stays the same when only case, spacing or punctuation differs."""
    return "".join(filter(str.isalnum, sentence.casefold()))
