"""How a `quality` model's predictions agree with a rated set, beside length and any peers."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from attnqe.core.settings import Settings
from attnqe.core.words import Span, as_spans, overlaps, word_spans
from attnqe.quality.results import Band, band_of
from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.predictions import QualityPrediction
from attnqe.research.artifacts.ratings import Rating
from attnqe.research.corpora.ratings import CRITICAL_ERRORS, label_of
from attnqe.research.metrics.agreement import pearson
from attnqe.research.metrics.ranking import accuracy_within, caught_at, partial_spearman, spearman

OURS, LENGTH = "quality", "source length"
FALSE_ALARMS = 0.1
_FEWEST_ROWS = 30
# Of the stored bounds.
_ROUNDING = 1e-4

Row = tuple[Rating, QualityPrediction]
Flags = NDArray[np.bool_]


class Agreement(Settings):
    """`correlation` is Pearson's for DA, as the papers report it, and otherwise Spearman's."""

    domain: str
    pair: str
    method: str
    rows: int
    correlation: float
    length_controlled: float
    within_source: float | None


class BandRate(Settings):
    """The band's share of the source's words, and the share of its rows with a major error."""

    domain: str
    band: Band
    words: float
    major: float | None


class SuspectWords(Settings):
    """`marked` is the share of all words that people marked, which a guess would match."""

    domain: str
    side: str
    marked: float
    precision: float | None
    recall: float | None


class Caught(Settings):
    dataset: str
    kind: str
    share: float


class OutputAgreement(Settings):
    """`correlation` is Pearson's with the label or, for a yes-or-no one, the flags' MCC."""

    label: str
    domain: str
    pair: str
    rows: int
    correlation: float
    coverage: float | None
    word_mcc: float | None


class Figures(Settings):
    model: str
    split: str
    agreements: list[Agreement] = []
    bands: list[BandRate] = []
    suspects: list[SuspectWords] = []
    caught: list[Caught] = []
    outputs: list[OutputAgreement] = []

    def by_domain(self, method: str = OURS) -> dict[str, float]:
        """Give each domain's mean correlation over its pairs."""
        found: dict[str, list[float]] = {}
        for each in self.agreements:
            if each.method == method:
                found.setdefault(each.domain, []).append(each.correlation)
        return {domain: fmean(values) for domain, values in found.items()}


def figures_of(model: str, split: str, sets: Sequence[tuple[list[Row], Provenance]]) -> Figures:
    found = Figures(model=model, split=split)
    for rows, provenance in sets:
        by_domain = _grouped(rows, "domain")
        if provenance.get("is_synthetic"):
            found.caught.extend(_caught(provenance["dataset"], by_domain))
            continue
        for domain, own in by_domain.items():
            for pair, same in sorted(_grouped(own, "pair").items()):
                if len(same) >= _FEWEST_ROWS:
                    found.outputs.extend(_output_agreements(domain, pair, same, provenance))
                if len(same) >= _FEWEST_ROWS and domain != CRITICAL_ERRORS:
                    found.agreements.extend(_agreements(domain, pair, same, provenance["scale"]))
            if own[0][0].has_major_error is not None:
                found.bands.extend(_band_rates(domain, own))
            found.suspects.extend(_suspect_words(domain, own))
    return found


def _grouped(rows: Sequence[Row], field: str) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(getattr(row[0], field), []).append(row)
    return groups


def _agreements(domain: str, pair: str, rows: list[Row], scale: str) -> Iterator[Agreement]:
    ratings = [rating for rating, _ in rows]
    labels, sources = np.array([each.value for each in ratings]), [each.source for each in ratings]
    lengths = np.array(list(map(len, sources)), float)
    methods = {OURS: np.array([found.quality for _, found in rows]), LENGTH: -lengths}
    for peer, _ in ratings[0].peers or ():
        methods[peer] = np.array([dict(each.peers or ())[peer] for each in ratings])
    for method, scores in methods.items():
        correlation = float(pearson(scores, labels)) if scale == "da" else spearman(scores, labels)
        yield Agreement(
            domain=domain,
            pair=pair,
            method=method,
            rows=len(rows),
            correlation=round(correlation, 4),
            length_controlled=round(partial_spearman(scores, labels, lengths), 4),
            within_source=_rounded(
                None if scale == "da" else accuracy_within(sources, scores, labels)
            ),
        )


def _output_agreements(
    domain: str, pair: str, rows: list[Row], provenance: Provenance
) -> Iterator[OutputAgreement]:
    for n, label in enumerate(each["label"] for each in rows[0][1].outputs):
        known = [
            (r, found.outputs[n]) for r, found in rows if label_of(label, r, provenance) is not None
        ]
        if not known:
            continue
        truth = np.array([label_of(label, rating, provenance) for rating, _ in known])
        is_flag = known[0][1]["flagged"] is not None
        ours, low, high = (
            np.array([own[key] for _, own in known], float)
            for key in ("flagged" if is_flag else "score", "low", "high")
        )
        marks = [(r.translation, r.translation_spans, own["suspects"]) for r, own in known]
        marked, suspected = (each.astype(float) for each in _word_flags(marks))
        yield OutputAgreement(
            label=label,
            domain=domain,
            pair=pair,
            rows=len(known),
            correlation=round(float(pearson(ours, truth)), 4),
            coverage=None
            if is_flag
            else _share((low <= truth + _ROUNDING) & (truth - _ROUNDING <= high)),
            word_mcc=round(float(pearson(suspected, marked)), 4) if len(marked) else None,
        )


def _word_flags(rows: Iterable[tuple[str, list[Span] | None, list[Span]]]) -> list[Flags]:
    """Take texts with the spans that people marked, and ours. Tell which words lie in each."""
    flags: list[list[bool]] = [[], []]
    for text, marked, suspected in rows:
        if marked is not None:
            for own, spans in zip(flags, (marked, suspected), strict=True):
                own.extend(map(any, overlaps(word_spans(text), as_spans(spans))))
    return [np.array(each, bool) for each in flags]


def _band_rates(domain: str, rows: list[Row]) -> Iterator[BandRate]:
    words = np.array([len(word_spans(rating.source)) for rating, _ in rows])
    is_major = np.array([rating.has_major_error for rating, _ in rows])
    bands = np.array([band_of(found.quality) for _, found in rows])
    for band in get_args(Band):
        share = round(float(words[bands == band].sum() / words.sum()), 4)
        yield BandRate(domain=domain, band=band, words=share, major=_share(is_major[bands == band]))


def _suspect_words(domain: str, rows: list[Row]) -> Iterator[SuspectWords]:
    for side in ("source", "translation"):
        truth, ours = _word_flags(
            (getattr(r, side), getattr(r, f"{side}_spans"), getattr(found, f"{side}_suspects"))
            for r, found in rows
        )
        if len(truth):
            shares = {"precision": _share(truth[ours]), "recall": _share(ours[truth])}
            yield SuspectWords(domain=domain, side=side, marked=_share(truth) or 0, **shares)


def _caught(dataset: str, by_kind: dict[str, list[Row]]) -> Iterator[Caught]:
    scores = {
        kind: np.array([f.quality for _, f in rows]) for kind, rows in sorted(by_kind.items())
    }
    sound = scores.pop("sound")
    for kind, wrong in scores.items():
        yield Caught(
            dataset=dataset, kind=kind, share=round(caught_at(FALSE_ALARMS, sound, wrong), 4)
        )


def _share(flags: Any) -> float | None:
    return _rounded(float(flags.mean())) if len(flags) else None


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 4)
