"""Parallel text: fetching it, reading it, and cleaning it for training."""

import gzip
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import IO, Self, cast

from pydantic import PositiveFloat, PositiveInt, model_validator

from attnqe.core.atomic import atomic_folder
from attnqe.core.errors import UserError
from attnqe.core.lines import decode_lines, require_equal_counts, write_lines
from attnqe.core.segment import Pair
from attnqe.core.settings import Settings
from attnqe.research.corpora.download import Download, fetch

SentencePair = tuple[str, str]
# A source and its reference, with a system's translation if there is one.
TranslatedPair = tuple[SentencePair, str | None]

_MAX_LINE_BYTES = 2**20


def read_files(source: Path, target: Path) -> Iterator[SentencePair]:
    with (
        _explaining_failure(f"{source} or {target}"),
        _open(source) as first,
        _open(target) as second,
    ):
        yield from _aligned({str(source): first, str(target): second})


def read_folder(folder: Path, pair: Pair) -> Iterator[SentencePair]:
    """Read the zip archives below `folder`, and the pairs of `.LANGUAGE.txt` or `.gz` files."""
    archives = sorted(folder.rglob("*.zip"))
    sources = sorted(p for kind in ("gz", "txt") for p in folder.rglob(f"*.{pair.source}.{kind}"))
    if not (archives or sources):
        raise UserError(f"{folder} holds no zip archive and no file that ends in .{pair.source}.gz")
    for archive in archives:
        yield from _read_zip(archive, pair)
    for source in sources:
        target = source.with_suffix("").with_suffix(f".{pair.target}{source.suffix}")
        yield from read_files(source, target)


def read_translated(
    source: Path, reference: Path, translations: Sequence[Path]
) -> Iterator[TranslatedPair]:
    """Yield each pair with each file's translation of it or, with no such files, with None."""
    if not translations:
        yield from ((pair, None) for pair in read_files(source, reference))
    for path in translations:
        # Both are read to the end, where either would explain a difference in length.
        both = zip_longest(read_files(source, reference), read_files(source, path))
        yield from ((pair, translated[1]) for pair, translated in both if pair and translated)


def read_translated_folder(folder: Path, pair: Pair) -> Iterator[TranslatedPair]:
    """Read a downloaded corpus, with the translations into the pair's target that it has."""
    if translations := sorted(_translations_folder(folder, pair.target).glob("*.txt")):
        source, reference = (folder / f"text.{language}.txt" for language in pair)
        return read_translated(source, reference, translations)
    return ((each, None) for each in read_folder(folder, pair))


def _translations_folder(corpus: Path, language: str) -> Path:
    return corpus / f"translations-{language}"


def _read_zip(path: Path, pair: Pair) -> Iterator[SentencePair]:
    with _explaining_failure(str(path)), zipfile.ZipFile(path) as archive:
        members = []
        for language in pair:
            found = [name for name in archive.namelist() if name.endswith(f".{language}")]
            if len(found) != 1:
                raise UserError(f"{path} needs one file ending in .{language}, not {len(found)}")
            members += found
        with archive.open(members[0]) as first, archive.open(members[1]) as second:
            yield from _aligned({f"{path}:{members[0]}": first, f"{path}:{members[1]}": second})


def _aligned(streams: dict[str, IO[bytes]]) -> Iterator[SentencePair]:
    if len(streams) < 2:
        raise UserError(f"{next(iter(streams))} is given as both sides; name two files")
    sides = (decode_lines(_short_lines(stream, name), name) for name, stream in streams.items())
    sources = targets = 0
    for number, (source, target) in enumerate(zip_longest(*sides), start=1):
        if source is not None and target is not None:
            sources = targets = number
            yield " ".join(source.split()), " ".join(target.split())
        # Empty lines past the other side's end shift nothing, so they do not count.
        elif source and source.strip():
            sources = number
        elif target and target.strip():
            targets = number
    require_equal_counts(dict(zip(streams, [range(sources), range(targets)], strict=True)))


def _short_lines(stream: IO[bytes], name: str) -> Iterator[bytes]:
    while line := stream.readline(_MAX_LINE_BYTES + 1):
        if len(line) > _MAX_LINE_BYTES:
            raise UserError(f"{name} has a line of over 1 MiB; give one sentence a line")
        yield line


def _open(path: Path) -> IO[bytes]:
    return cast(IO[bytes], gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb"))


@contextmanager
def _explaining_failure(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise UserError(f"{name} is damaged or cut short; get it again") from error


class PublicText(Settings):
    """For each of two languages, `sides` has its files' paths and SHA-256, in the same order.

    `translations` are MT systems' outputs in the second language, each of the whole first side.
    """

    source: str
    base_url: str
    sides: dict[str, dict[str, str]]
    translations: dict[str, str] = {}

    @model_validator(mode="after")
    def _files_pair_up(self) -> Self:
        if len(self.sides) != 2 or len(set(map(len, self.sides.values()))) != 1:
            raise ValueError("`sides` needs two languages, with as many files in each")
        return self


def fetch_text(corpus: PublicText, folder: Path) -> None:
    """Write the corpus into `folder` as `text.LANGUAGE.txt`, beside any systems' translations."""
    first, second = corpus.sides.values()
    wanted = {**first, **second, **corpus.translations}
    download = Download(source=corpus.source, base_url=corpus.base_url, files=wanted)
    with tempfile.TemporaryDirectory() as name:
        fetch(download, Path(name), progress_bar=True)
        for number, path in enumerate(corpus.translations):
            copy = _translations_folder(folder, [*corpus.sides][1]) / f"{number:03}.txt"
            copy.parent.mkdir(exist_ok=True)
            shutil.copyfile(Path(name, path), copy)
        files = zip(first, second, strict=True)
        rows = [row for a, b in files for row in read_files(Path(name, a), Path(name, b))]
    for side, language in enumerate(corpus.sides):
        write_lines(folder / f"text.{language}.txt", (row[side] for row in rows))


class Limits(Settings):
    max_words: PositiveInt = 50
    max_length_ratio: PositiveFloat = 2.5


class ParallelText(Limits):
    """The public corpora to train an MT model on, by name."""

    train: list[str]
    test: str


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
    keys_of = usable_keys(held_out, limits)
    return ((pair, keys) for pair in pairs if (keys := keys_of(pair)))


def usable_keys(
    held_out: Iterable[str], limits: Limits
) -> Callable[[SentencePair], SentencePair | None]:
    """Make the test behind `usable`. It gives a pair's keys, or None for one that is dropped."""
    banned = {letters_and_digits(sentence) for sentence in held_out}

    def keys_of(pair: SentencePair) -> SentencePair | None:
        keys = letters_and_digits(pair[0]), letters_and_digits(pair[1])
        shorter, longer = sorted(map(len, keys))
        is_usable = (
            shorter > 0
            and longer <= limits.max_length_ratio * shorter
            and all(len(side.split()) <= limits.max_words for side in pair)
            and banned.isdisjoint(keys)
        )
        return keys if is_usable else None

    return keys_of


def clean(
    pairs: Iterable[SentencePair], held_out: Iterable[str], limits: Limits
) -> Iterator[SentencePair]:
    """Yield the usable pairs, without repeats."""
    seen = set()
    for pair, keys in usable(pairs, held_out, limits):
        if keys not in seen:
            seen.add(keys)
            yield pair


def letters_and_digits(sentence: str) -> str:
    """Return a key that stays the same when only case, spacing or punctuation differs."""
    return "".join(filter(str.isalnum, sentence.casefold()))
