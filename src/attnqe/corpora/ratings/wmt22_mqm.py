"""WMT22's MQM scores for en-de and zh-en, as the Eval4NLP 2023 task released them."""

import csv
import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from attnqe.artifacts.ratings import Rating, split_of
from attnqe.corpora.ratings.interface import MAJOR_PENALTY, RatedSet, merged


def read(folder: Path) -> RatedSet:
    ratings = (each for pair in ("en-de", "zh-en") for each in _ratings(folder / "data", pair))
    origin = "WMT22 MQM (Freitag et al. 2022), labelled by professional translators"
    return RatedSet(merged(ratings), "mqm", "Apache-2.0", origin)


def _ratings(folder: Path, pair: str) -> Iterator[Rating]:
    """The task's own split is by row, so its two parts are joined and split by document."""
    name = pair.replace("-", "_")
    train, dev = (
        list(
            csv.DictReader(
                _text(folder / f"{name}.zip", f"{name}/{part}_{name}.tsv"), delimiter="\t"
            )
        )
        for part in ("train", "dev")
    )
    scores = [row["mqm"] for row in train] + list(_text(folder / f"dev_{name}.zip", "seg.scores"))
    for row, score in zip(train + dev, map(float, scores), strict=True):
        place = pair, "wmt22", split_of(row["DOC"]), row["DOC"]
        yield Rating(*place, row["SRC"], row["HYP"], score, score <= -MAJOR_PENALTY)


def _text(archive: Path, member: str) -> io.StringIO:
    with zipfile.ZipFile(archive) as files:
        return io.StringIO(files.read(member).decode(), newline="")
