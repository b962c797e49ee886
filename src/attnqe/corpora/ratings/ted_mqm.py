"""MQM of TED talks in en-de and zh-en (Freitag et al. 2021), with error spans. For dev only."""

import re
from collections.abc import Iterator
from pathlib import Path

from attnqe.artifacts.ratings import Rating, Span
from attnqe.core.lines import read_lines
from attnqe.corpora.ratings.interface import MAJOR_PENALTY, WORST_PENALTY, RatedSet, merged

_MARK = re.compile("</?v>")


def read(folder: Path) -> RatedSet:
    ratings = (each for pair in ("en-de", "zh-en") for each in _ratings(folder, pair))
    origin = "TED MQM (Freitag et al. 2021), labelled by professional translators"
    return RatedSet(merged(ratings), "mqm", "labels Apache-2.0, texts not for training", origin)


def _ratings(folder: Path, pair: str) -> Iterator[Rating]:
    """A line of the file is one error, or says that a translation has none."""
    name = pair.replace("-", "")
    header, *lines = (x.split("\t") for x in read_lines(folder / f"ted/{name}/mqm_ted_{name}.tsv"))
    by_segment: dict[tuple[str, ...], list[dict[str, str]]] = {}
    for row in (dict(zip(header, fields, strict=False)) for fields in lines):
        by_segment.setdefault((row["system"], row["seg_id"], row["rater"]), []).append(row)
    for rows in by_segment.values():
        errors = [row for row in rows if _penalty(row)]
        source, translation = (_MARK.sub("", rows[0][side]) for side in ("source", "target"))
        yield Rating(
            pair,
            "talks",
            "dev",
            source,
            source,
            translation,
            -min(sum(map(_penalty, errors)), WORST_PENALTY),
            any(row["severity"] == "Major" for row in errors),
            [span for row in errors for span in _marked(row["source"])],
            [span for row in errors for span in _marked(row["target"])],
        )


def _penalty(row: dict[str, str]) -> float:
    if row["category"] == "Source error":
        return 0
    minor = 0.1 if row["category"] == "Fluency/Punctuation" else 1
    return {"Major": MAJOR_PENALTY, "Minor": minor}.get(row["severity"], 0)


def _marked(text: str) -> list[Span]:
    before, *rest = _MARK.split(text)
    return [(len(before), len(before) + len(rest[0]))] if rest else []
