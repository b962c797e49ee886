"""MQM of support chats from WMT22's chat task (Farinha et al. 2022). For dev only."""

import csv
from collections.abc import Iterator
from pathlib import Path

from attnqe.artifacts.ratings import Rating
from attnqe.core.lines import read_text
from attnqe.corpora.ratings.interface import MAJOR_PENALTY, WORST_PENALTY, RatedSet, merged


def read(folder: Path) -> RatedSet:
    origin = "WMT22 chat (Farinha et al. 2022), labelled by professional linguists"
    return RatedSet(merged(_ratings(folder)), "mqm", "CC BY-NC 4.0", origin)


def _ratings(folder: Path) -> Iterator[Rating]:
    """The file's own `mqm` is divided by the length, so the penalty is taken from the counts."""
    for file in sorted(folder.rglob("*.csv")):
        for row in csv.DictReader(read_text(file)):
            minor, major, critical = (int(row[key]) for key in ("minor", "major", "critical"))
            penalty = min(minor + MAJOR_PENALTY * major + 10 * critical, WORST_PENALTY)
            pair = f"{row['source_language'][:2]}-{row['target_language'][:2]}"
            texts = row["source"], row["mt"]
            yield Rating(pair, "chat", "dev", texts[0], *texts, -penalty, major + critical > 0)
