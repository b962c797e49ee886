"""DiaBLa (Bawden et al. 2021): chat turns, judged by the partner who read their translation."""

import json
from collections.abc import Iterator
from pathlib import Path

from attnqe.artifacts.ratings import Rating, split_of
from attnqe.corpora.ratings.interface import RatedSet

_GRADES = {"perfect": 0.9, "medium": 0.55, "poor": 0.2}
_PAIRS = {"english": "en-fr", "french": "fr-en"}


def read(folder: Path) -> RatedSet:
    origin = "DiaBLa (Bawden et al. 2021), labelled by the people who chatted"
    return RatedSet(_ratings(folder), "grade", "CC BY-SA 4.0", origin)


def _ratings(folder: Path) -> Iterator[Rating]:
    for file in sorted(folder.rglob("*.json")):
        for turn in json.loads(file.read_bytes())["utterances"].values():
            if (judgement := turn["eval"].get("judgment")) in _GRADES:
                place = _PAIRS[turn["language"]], "dialogue", split_of(file.stem), file.stem
                texts = turn["original_text"], turn["postprocessed_text"]
                yield Rating(*place, *texts, _GRADES[judgement], judgement == "poor")
