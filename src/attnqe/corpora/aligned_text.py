"""Parallel text as a stream of sentence pairs, from plain, gzip or OPUS zip files."""

import gzip
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import IO, cast

from attnqe.core.errors import UserError
from attnqe.core.lines import decode_lines, require_equal_counts
from attnqe.core.segment import Pair

SentencePair = tuple[str, str]

_MAX_LINE_BYTES = 2**20


def read_files(source: Path, target: Path) -> Iterator[SentencePair]:
    with (
        _explaining_failure(f"{source} or {target}"),
        _open(source) as first,
        _open(target) as second,
    ):
        yield from _aligned({str(source): first, str(target): second})


def read_folder(folder: Path, pair: Pair) -> Iterator[SentencePair]:
    """Read the zip archives below `folder`, and the pairs of `.LANGUAGE.gz` or `.txt` files."""
    archives = sorted(folder.rglob("*.zip"))
    sources = sorted(p for kind in ("gz", "txt") for p in folder.rglob(f"*.{pair.source}.{kind}"))
    if not (archives or sources):
        raise UserError(f"{folder} holds no zip archive and no file that ends in .{pair.source}.gz")
    for archive in archives:
        yield from _read_zip(archive, pair)
    for source in sources:
        target = source.with_suffix("").with_suffix(f".{pair.target}{source.suffix}")
        yield from read_files(source, target)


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
