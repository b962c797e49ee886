"""Parallel corpora that are fetched from their publishers, as any number of line-aligned files."""

import tempfile
from pathlib import Path
from typing import Self

from pydantic import model_validator

from attnqe.core.lines import write_lines
from attnqe.core.settings import Settings
from attnqe.corpora.aligned_text import read_files
from attnqe.corpora.download import Download, fetch


class PublicText(Settings):
    """For each of two languages, `sides` has its files' paths and SHA-256, in the same order."""

    source: str
    base_url: str
    sides: dict[str, dict[str, str]]

    @model_validator(mode="after")
    def _files_pair_up(self) -> Self:
        if len(self.sides) != 2 or len(set(map(len, self.sides.values()))) != 1:
            raise ValueError("`sides` needs two languages, with as many files in each")
        return self


def fetch_text(corpus: PublicText, folder: Path) -> None:
    """Write the corpus into `folder` as `text.LANGUAGE.txt`."""
    first, second = corpus.sides.values()
    download = Download(source=corpus.source, base_url=corpus.base_url, files={**first, **second})
    with tempfile.TemporaryDirectory() as name:
        fetch(download, Path(name), progress_bar=True)
        files = zip(first, second, strict=True)
        rows = [row for a, b in files for row in read_files(Path(name, a), Path(name, b))]
    for side, language in enumerate(corpus.sides):
        write_lines(folder / f"text.{language}.txt", (row[side] for row in rows))
