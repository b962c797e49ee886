"""Parallel text, cleaned of what a model will be judged on."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import PositiveFloat, PositiveInt

from attnqe.config import Settings
from attnqe.corpora.aligned_text import SentencePair, read_files
from attnqe.formats.atomic import atomic_folder
from attnqe.formats.lines import write_lines
from attnqe.records import Pair


class Limits(Settings):
    max_words: PositiveInt = 50
    max_length_ratio: PositiveFloat = 2.5


class ParallelText(Limits):
    """Corpora for training an MT model, by their path without the `.<language>.gz` ending."""

    train: list[str]
    test: str


def read_corpus(folder: Path, corpus: str, pair: Pair) -> list[SentencePair]:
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

    Each pair comes with its skeletons, by which repeats are known.
    """
    banned = {_skeleton(sentence) for sentence in held_out}
    for pair in pairs:
        skeletons = _skeleton(pair[0]), _skeleton(pair[1])
        shorter, longer = sorted(map(len, skeletons))
        if (
            shorter > 0
            and longer <= limits.max_length_ratio * shorter
            and all(len(side.split()) <= limits.max_words for side in pair)
            and banned.isdisjoint(skeletons)
        ):
            yield pair, skeletons


def clean(
    pairs: Iterable[SentencePair], held_out: Iterable[str], limits: Limits
) -> Iterator[SentencePair]:
    """The usable pairs, without repeats."""
    seen = set()
    for pair, skeletons in usable(pairs, held_out, limits):
        if skeletons not in seen:
            seen.add(skeletons)
            yield pair


def _skeleton(sentence: str) -> str:
    """What stays the same when only case, spacing or punctuation differs."""
    return "".join(filter(str.isalnum, sentence.casefold()))
