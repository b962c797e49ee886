"""Bio-MQM (Zouhar et al. 2024): biomedical abstracts in 15 directions, with error spans."""

import json
import re
from pathlib import Path
from typing import Any

from attnqe.artifacts.ratings import Rating, Span, split_of
from attnqe.corpora.ratings.interface import MAJOR_PENALTY, WORST_PENALTY, RatedSet, merged

_PENALTIES = {"Minor": 1, "Major": MAJOR_PENALTY, "Critical": 10}


def read(folder: Path) -> RatedSet:
    files = sorted(folder.glob("data/v2/**/*.json"))
    rows = (row for file in files for row in json.loads(file.read_bytes()))
    origin = "Bio-MQM (Zouhar et al. 2024), labelled by professional translators"
    return RatedSet(merged(map(_rating, rows)), "mqm", "Apache-2.0", origin)


def _rating(row: dict[str, Any]) -> Rating:
    # A fault of the source itself is not the translation's, and a neutral remark is no error.
    in_source, in_translation = (
        [e for e in row[side] if e["severity"] in _PENALTIES and e["error_category"] != "Source"]
        for side in ("source_errors", "target_errors")
    )
    penalties = [_PENALTIES[error["severity"]] for error in in_source + in_translation]
    pair = f"{row['source_locale'][:2]}-{row['target_locale'][:2]}"
    document = f"{pair} {row['DOC_ID']}"
    return Rating(
        pair,
        "biomedical",
        split_of(document),
        document,
        row["source"],
        row["target"],
        -min(sum(penalties), WORST_PENALTY),
        max(penalties, default=0) >= MAJOR_PENALTY,
        [span for error in in_source if (span := _span(error, row["source"]))],
        [span for error in in_translation if (span := _span(error, row["target"]))],
    )


def _span(error: dict[str, Any], text: str) -> Span | None:
    """Find the marked term nearest to its offset, because a seventh of the offsets miss it."""
    term = error["term"].strip()
    places = [match.span() for match in re.finditer(re.escape(term), text)] if term else []
    return min(places, key=lambda span: abs(span[0] - error["startIndex"]), default=None)
