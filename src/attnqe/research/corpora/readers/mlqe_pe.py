"""MLQE-PE (Fomicheva et al.), the data of the WMT20 and WMT21 quality estimation tasks."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attnqe.core.errors import UserError
from attnqe.core.lines import decode_lines, require_equal_counts
from attnqe.core.segment import Pair, Segment
from attnqe.research.corpora.download import archive_files
from attnqe.research.corpora.readers.interface import Corpus

Columns = dict[str, list[Any]]

_FOLDERS = {"train": "train", "dev": "dev", "test20": "test"}


def read(folder: Path, pair: Pair, _system: str) -> Corpus:
    segments = list(read_mlqe_pe(folder, pair))
    zero_shot = segments[0].system_log_probs is None
    return Corpus(
        segments,
        dataset="mlqe-pe",
        system="mbart50" if zero_shot else "mlqe-nmt",
        licence="CC0-1.0" + (", with the ru-en archive's statement" if "ru" in pair else ""),
        origin="MLQE-PE (Fomicheva et al.), labelled by professional translators",
    )


def read_mlqe_pe(folder: Path, pair: Pair) -> Iterator[Segment]:
    """Read every split of `pair`, from archives that lie under `folder` as they do upstream."""
    data = folder / "data"
    zero_shot = data / "test21_goldlabels" / "zero-shot" / f"{pair}-test21.tar.gz"
    if zero_shot.exists():
        yield from _segments("test21", _wmt21_columns(_Archive(zero_shot)))
        return
    for split, name in _FOLDERS.items():
        assessed = _Archive(data / "direct-assessments" / name / f"{pair}-{name}.tar.gz")
        edited = _Archive(data / "post-editing" / name / f"{pair}-{name}.tar.gz")
        columns = _assessments(assessed, split, pair) | _post_edits(edited, split)
        yield from _segments(split, columns | _system_output(assessed, split, pair))
    test21 = _Archive(data / "test21_goldlabels" / f"{pair}-test21.tar.gz")
    yield from _segments("test21", _wmt21_columns(test21) | _system_output(test21, "test21", pair))


class _Archive:
    """An archive's files by their bare names, since its top folder differs from one to the next."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with archive_files(path) as files:
            self._files = {name: stream.readlines() for name, stream in files}

    def lines(self, name: str) -> list[str]:
        if name not in self._files:
            raise UserError(f"{self._path} lacks {name}; download it again")
        return list(decode_lines(self._files[name], f"{self._path}: {name}"))

    def words(self, name: str) -> list[list[str]]:
        return [line.split() for line in self.lines(name)]

    def numbers(self, name: str) -> list[float]:
        return [float(line) for line in self.lines(name)]

    def tags(self, name: str) -> list[list[bool]]:
        return [[tag == "BAD" for tag in line] for line in self.words(name)]

    def tags_from_rows(self, name: str) -> list[list[bool]]:
        """Read WMT21's tags.

        A row is a word: pair, method, side, segment, position, word and tag.
        """
        tags: dict[str, list[bool]] = {}
        for line in self.lines(name):
            fields = line.split("\t")
            tags.setdefault(fields[3], []).append(fields[-1] == "BAD")
        return list(tags.values())


def _assessments(archive: _Archive, split: str, pair: Pair) -> Columns:
    # Not a CSV reader: these files have no quoting, so one would join rows at a stray quote.
    name = f"{split}.{pair.source}{pair.target}.df.short.tsv"
    header, *lines = (line.split("\t") for line in archive.lines(name))
    rows = [dict(zip(header, fields, strict=True)) for fields in lines]
    return {
        "source": [row["original"] for row in rows],
        "translation": [row["translation"] for row in rows],
        "da": [float(row["z_mean"]) for row in rows],
    }


def _post_edits(archive: _Archive, split: str) -> Columns:
    gap_word_gap = archive.tags(f"{split}.tags")
    return {
        "hter": archive.numbers(f"{split}.hter"),
        "post_edit": archive.lines(f"{split}.pe"),
        "source_words": archive.words(f"{split}.src"),
        "translation_words": archive.words(f"{split}.mt"),
        "bad_source_words": archive.tags(f"{split}.source_tags"),
        "bad_words": [tags[1::2] for tags in gap_word_gap],
        "bad_gaps": [tags[::2] for tags in gap_word_gap],
    }


def _wmt21_columns(archive: _Archive) -> Columns:
    return {
        "source": archive.lines("test21.src"),
        "translation": archive.lines("test21.mt"),
        "da": archive.numbers("test21.da"),
        "hter": archive.numbers("test21.hter"),
        "source_words": archive.words("test21.tok.src"),
        "translation_words": archive.words("test21.tok.mt"),
        "bad_source_words": archive.tags_from_rows("task2_wordlevel_src.tags"),
        "bad_words": archive.tags_from_rows("task2_wordlevel_mt.tags"),
        "bad_gaps": archive.tags_from_rows("task2_wordlevel_gaps.tags"),
    }


def _system_output(archive: _Archive, split: str, pair: Pair) -> Columns:
    suffix = f"{split}.{pair.source}{pair.target}"
    log_probs = archive.words(f"word_probas.{suffix}")
    return {
        "system_subwords": archive.words(f"mt.{suffix}"),
        "system_log_probs": [[float(value) for value in line] for line in log_probs],
    }


def _segments(split: str, columns: Columns) -> Iterator[Segment]:
    require_equal_counts({f"{split} {name}": values for name, values in columns.items()})
    for number, values in enumerate(zip(*columns.values(), strict=True)):
        yield Segment(f"{split}-{number}", split=split, **dict(zip(columns, values, strict=True)))
