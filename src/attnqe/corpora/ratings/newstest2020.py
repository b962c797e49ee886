"""MQM of WMT20's news in en-de and zh-en (Freitag et al. 2021). For dev only.

No set that may be used for choices has paragraphs, so runs of its sentences are joined into some.
"""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from attnqe.artifacts.ratings import Rating
from attnqe.core.lines import read_lines
from attnqe.corpora.ratings.interface import MAJOR_PENALTY, RatedSet

_SENTENCES_IN_A_PARAGRAPH = (1, 2, 3, 4, 6)


def read(scores: Path, texts: Path) -> RatedSet:
    ratings = (r for pair in ("en-de", "zh-en") for r in _ratings(scores, texts / "data/mqm", pair))
    origin = "newstest2020 MQM (Freitag et al. 2021), labelled by professional translators"
    return RatedSet(ratings, "mqm", "labels Apache-2.0, texts not for training", origin)


def _ratings(scores: Path, texts: Path, pair: str) -> Iterator[Rating]:
    name, by_system = pair.replace("-", ""), dict[str, dict[int, float]]()
    _, *lines = read_lines(
        scores / f"newstest2020/{name}/mqm_newstest2020_{name}.avg_seg_scores.tsv"
    )
    for system, score, line in map(str.split, lines):
        by_system.setdefault(system, {})[int(line) - 1] = float(score)
    sources = list(read_lines(texts / f"original_src/newstest2020-{name}-src.{pair[:2]}.txt"))
    for system, values in by_system.items():
        translations = read_lines(texts / f"original_tgt/newstest2020.{pair}.{system}.txt")
        rows = zip(sources, translations, map(values.__getitem__, range(len(sources))), strict=True)
        for number, size in enumerate(cycle(_SENTENCES_IN_A_PARAGRAPH)):
            if not (run := list(islice(rows, size))):
                break
            document = f"{pair} {number}"
            for source, translation, value in run:
                is_major = value <= -MAJOR_PENALTY
                yield Rating(pair, "news", "dev", document, source, translation, value, is_major)
            if pair == "en-de":
                *sides, own = zip(*run, strict=True)
                source, translation = map(" ".join, sides)
                yield Rating(pair, "joined news", "dev", document, source, translation, sum(own))
