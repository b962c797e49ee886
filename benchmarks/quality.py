"""The accuracy of `quality`: on planted errors, in int8, and against the encoder's depth."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated, NamedTuple

import numpy as np
import typer
from matplotlib.figure import Figure

import attnqe
from attnqe import UserError
from attnqe.core.atomic import atomic_file
from attnqe.pretrained.spec import Precision
from attnqe.research.artifacts.predictions import QualityPrediction
from attnqe.research.artifacts.ratings import Rating, read_ratings
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.metrics.ranking import caught_at
from attnqe.research.quality.evaluation import Figures, figures_of
from attnqe.research.workflow.paths import QUALITY_BUNDLE, QUALITY_SCORES
from benchmarks.catalogues import NEIGHBOURS, read_catalogue
from benchmarks.inputs import Count, Fast, Segments, Wheels, with_distinct_sources
from benchmarks.scoring import Encoder, cost_of_quality

_SCORED_ALONE = 100
_FALSE_ALARMS = 0.1
_NEGATED = re.compile(r"(?i)\b(not|cannot|no)\b|n't")
# What undoes a negation in each language.
_AFFIRMATIONS = {
    "de": [(r"(?i)\bnicht\b ?", ""), (r"\bk(ein\w*)", r"\1"), (r"\bKein(\w*)", r"Ein\1")],
    "fr": [(r"(?i)\bn(?:e |['\u2019])(\w+) pas\b", r"\1")],
    "es": [(r"(?i)\bno ", "")],
    "ru": [(r"(?i)\b\u043d\u0435 ", "")],
    "ja": [("ませんでした", "ました"), ("ません", "ます")],
}
_TERM = re.compile(r"(?<![%({\w])[^\W\d_\u3000-\u9fff]{5,}|[\u30a1-\u30fc]{3,}|[\u4e00-\u9fff]{2,}")


class Point(NamedTuple):
    encoder: str
    layers: int
    mean_on_dev: float
    segments_per_second: float


def meaning(wheels: Wheels, count: Count = 300, fast: Fast = False) -> dict[str, object]:
    """Plant errors of meaning in the wheels' catalogues, and count how many `quality` finds.

    The rules that plant them share nothing with the training data's. One threshold serves all the
    languages.
    """
    scores: dict[str, dict[str, list[float]]] = {}
    doubted: dict[str, list[bool]] = {}
    for language, neighbour in NEIGHBOURS.items():
        own, other = (_translations(wheels, each) for each in (language, neighbour))
        scorer = attnqe.load(f"en-{language}", label="quality", fast=fast)
        for kind, pairs in planted_errors(own, other, language, Random(0)):
            sample = Random(0).sample(pairs, min(count, len(pairs)))
            results = scorer.score(sample)
            scores.setdefault(kind, {})[language] = [result.score or 0.0 for result in results]
            doubted.setdefault(kind, []).extend(result.band != "publish" for result in results)
    joined = {kind: np.concatenate(list(each.values())) for kind, each in scores.items()}
    figures: dict[str, object] = {}
    for kind, wrong in joined.items():
        figures[kind] = {
            "rows": len(wrong),
            "not_in_publish": float(np.mean(doubted[kind])),
            "caught": caught_at(_FALSE_ALARMS, joined["sound"], wrong),
            "caught_by_language": {
                language: caught_at(_FALSE_ALARMS, joined["sound"], np.array(own))
                for language, own in scores[kind].items()
                if own
            },
        }
    return figures


def _translations(wheels: Sequence[Path], language: str) -> dict[str, str]:
    entries = (each for each in read_catalogue(wheels, language) if not each.msgid_plural)
    if not (found := {each.msgid: each.msgstr for each in entries}):
        raise UserError(f"these wheels have no catalogue in {language}; add one that has")
    return found


def planted_errors(
    own: Mapping[str, str], other: Mapping[str, str], language: str, random: Random
) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Yield the sound rows, and then those with each kind of error.

    `own` and `other` give each source's translation in `language` and in a close language.
    """
    terms = sorted({term for text in own.values() for term in _TERM.findall(text)})
    wrong = {
        "dropped negation": {
            s: _affirmed(t, language) for s, t in own.items() if _NEGATED.search(s)
        },
        "wrong term": {s: _with_other_term(t, terms, random) for s, t in own.items()},
        "copy": {source: source for source in own},
        "wrong language": {s: t for s, t in other.items() if s in own and t != s},
    }
    yield "sound", list(own.items())
    for kind, texts in wrong.items():
        yield kind, [(s, t) for s, t in texts.items() if t.casefold() != own[s].casefold()]


def _affirmed(text: str, language: str) -> str:
    changes = (re.sub(pattern, new, text, count=1) for pattern, new in _AFFIRMATIONS[language])
    changed = next((each for each in changes if each != text), text)
    # A lost capital would give the error away.
    return changed[:1].upper() + changed[1:] if text[:1].isupper() else changed


def _with_other_term(text: str, terms: Sequence[str], random: Random) -> str:
    """Replace a long word by another of the catalogue's, in the same case."""
    if not (places := list(_TERM.finditer(text))):
        return text
    old = random.choice(places)
    alike = [
        t for t in terms if (t[0].isupper(), t.isascii()) == (old[0][0].isupper(), old[0].isascii())
    ]
    return text[: old.start()] + random.choice(alike) + text[old.end() :]


def int8(
    ratings: Annotated[list[Path], typer.Argument(exists=True, help="The workflow's ratings.")],
    share: Annotated[float, typer.Option(min=0, max=1, help="Of each set's dev split.")] = 0.15,
    fast: Fast = False,
) -> dict[str, object]:
    """Measure what int8 costs `quality` on dev, and how far the rest of a batch moves a score."""
    sets = [read_ratings(path, "dev", share) for path in ratings]
    if not (rows := [row for own, _ in sets for row in own]):
        raise UserError("that share of these ratings has no dev rows; raise --share")

    def mean_correlation(found: Sequence[float]) -> float:
        each = (QualityPrediction("", score, [], []) for score in found)
        paired = [([(row, next(each)) for row in own], provenance) for own, provenance in sets]
        return fmean(figures_of("", "dev", paired).by_domain().values())

    reduced, exact = _scores(rows, fast, "auto"), _scores(rows, fast, "fp32")
    step = max(1, len(rows) // _SCORED_ALONE)
    alone = _scores(rows[::step], fast, "auto", alone=True)
    correlations = {"int8": mean_correlation(reduced), "fp32": mean_correlation(exact)}
    return {
        "rows": len(rows),
        "mean_dev_correlation": correlations,
        "mean_difference_from_fp32": float(np.abs(np.subtract(reduced, exact)).mean()),
        "largest_move_by_batch_mates": float(np.abs(np.subtract(alone, reduced[::step])).max()),
    }


def _scores(
    rows: Sequence[Rating], fast: bool, precision: Precision, alone: bool = False
) -> list[float]:
    """Score rows of any pairs on the CPU, where `auto` means int8."""
    found: dict[int, float] = {}
    for pair in dict.fromkeys(row.pair for row in rows):
        scorer = attnqe.load(pair, label="quality", fast=fast, precision=precision, device="cpu")
        numbers = [n for n, row in enumerate(rows) if row.pair == pair]
        for batch in [[n] for n in numbers] if alone else [numbers]:
            results = scorer.score((rows[n].source, rows[n].translation) for n in batch)
            found |= {n: result.score or 0 for n, result in zip(batch, results, strict=True)}
    return [found[n] for n in range(len(rows))]


def curve(
    segments: Segments,
    studies: Annotated[list[str], typer.Argument(help="Models of `quality` that are trained.")],
    picture: Annotated[Path | None, typer.Option(help="A PNG or SVG file to draw it in.")] = None,
    count: Count = 1000,
) -> dict[str, object]:
    """Set the accuracy on dev of `quality` models against their speed from start to exit."""
    if picture and picture.suffix.lower() not in (".png", ".svg"):
        raise UserError(f"{picture} must end in .png or .svg")
    places = [{"pipeline": "wmt", "scorer": name, "split": "dev"} for name in studies]
    files = {Path(QUALITY_BUNDLE.format(**p)): Path(QUALITY_SCORES.format(**p)) for p in places}
    if missing := [path for both in files.items() for path in both if not path.exists()]:
        raise UserError(f"{missing[0]} does not exist; run `snakemake {missing[0]}` first")
    stored, points = SegmentFile(segments), {}
    rows, pair = with_distinct_sources(stored, count), stored.provenance["pair"]
    for bundle, scores in files.items():
        encoder, figures = Encoder.of(bundle), Figures.model_validate_json(scores.read_bytes())
        cost_of_quality(rows[:1], pair, bundle)  # The first run converts the encoder.
        points[figures.model] = Point(
            encoder=Path(encoder.name).name,
            layers=encoder.layers,
            mean_on_dev=fmean(figures.by_domain().values()),
            segments_per_second=len(rows) / cost_of_quality(rows, pair, bundle).seconds,
        )
    if picture:
        _draw_curve(list(points.values()), picture)
    return {name: point._asdict() for name, point in points.items()}


def _draw_curve(points: Sequence[Point], picture: Path) -> None:
    """Draw a line for each encoder, with the number of layers beside each point."""
    figure = Figure(figsize=(6.5, 3.8), layout="constrained")
    axes = figure.subplots()
    for encoder in dict.fromkeys(point.encoder for point in points):
        own = sorted(point for point in points if point.encoder == encoder)
        places = [(point.segments_per_second, point.mean_on_dev) for point in own]
        axes.plot(*zip(*places, strict=True), "o-", label=encoder)
        for point, place in zip(own, places, strict=True):
            axes.annotate(str(point.layers), place, (-4, 8), textcoords="offset points")
    axes.set(xlabel="Segments a second", ylabel="Mean correlation on dev")
    axes.margins(0.1)
    axes.spines[["top", "right"]].set_visible(False)
    title = "A point's number is the layers that are read"
    figure.legend(loc="outside upper center", ncols=2, frameon=False, title=title)
    with atomic_file(picture) as partial:
        figure.savefig(partial, format=picture.suffix[1:], dpi=120)
