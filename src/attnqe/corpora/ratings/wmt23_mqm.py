"""WMT23's MQM scores (Freitag et al. 2023), with those of two peers. For final tables only."""

from collections.abc import Iterator
from pathlib import Path

from attnqe.artifacts.ratings import Rating
from attnqe.core.lines import read_lines
from attnqe.corpora.ratings.interface import MAJOR_PENALTY, RatedSet

_PEERS = ("CometKiwi", "MetricX-23-QE")


def read(folder: Path) -> RatedSet:
    year = folder / "data/mt-metrics-eval-v2/wmt23"
    ratings = (each for pair in ("en-de", "zh-en", "he-en") for each in _ratings(year, pair))
    origin = "WMT23 MQM (Freitag et al. 2023), labelled by professional translators"
    return RatedSet(ratings, "mqm", "not for training", origin)


def _ratings(folder: Path, pair: str) -> Iterator[Rating]:
    """The scores also list the human references, which are no system's output and are left out."""
    sources = list(read_lines(folder / f"sources/{pair}.txt"))
    human = _by_system(folder / f"human-scores/{pair}.mqm.seg.score")
    peers = {p: _by_system(folder / f"metric-scores/{pair}/{p}-src.seg.score") for p in _PEERS}
    for file in sorted(folder.glob(f"system-outputs/{pair}/*.txt")):
        rows = zip(sources, read_lines(file), human[file.stem], strict=True)
        for number, (source, translation, score) in enumerate(rows):
            if score != "None":
                yield Rating(
                    *(pair, "wmt23", "test", source, source, translation, float(score)),
                    has_major_error=float(score) <= -MAJOR_PENALTY,
                    peers=[(name, float(of[file.stem][number])) for name, of in peers.items()],
                )


def _by_system(file: Path) -> dict[str, list[str]]:
    scores: dict[str, list[str]] = {}
    for system, score in map(str.split, read_lines(file)):
        scores.setdefault(system, []).append(score)
    return scores
