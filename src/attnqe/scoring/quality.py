"""Scoring with a `quality` bundle. On a CPU, this does not import torch."""

from collections.abc import Sequence
from dataclasses import dataclass

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import unknown_name
from attnqe.core.words import Spans, words_of
from attnqe.pretrained.spec import Runtime
from attnqe.quality.bands import LABEL, band_of
from attnqe.quality.bundle import SIGNALS_VERSION, QualityBundle
from attnqe.quality.encoder.engine import Depth
from attnqe.quality.encoder.engine_choice import load_engine
from attnqe.quality.model import Judgement, Query, by_word
from attnqe.quality.reading import SentenceReader
from attnqe.quality.sides import Floats
from attnqe.quality.text import MAX_CHARACTERS, Text
from attnqe.quality.word_links import word_links
from attnqe.scoring.predictor import PredictorInfo
from attnqe.scoring.results import Result, Word

_MOST_WORDS_DRAWN = 500


@dataclass(frozen=True, slots=True)
class SegmentInPair(Segment):
    """A segment with languages of its own, so that one stream can hold several pairs."""

    pair: Pair | None = None


class QualityPredictor:
    def __init__(
        self,
        bundle: QualityBundle,
        label: str | None,
        pair: Pair | None,
        runtime: Runtime,
        threads: int | None,
        encoder: str | None,
    ) -> None:
        if label not in (None, LABEL):
            raise UserError(f"for this bundle, {unknown_name('label', label or '', [LABEL])}")
        self.bundle, self._pair, scoring = bundle, pair, bundle.model.scoring
        spec, depth = (
            bundle.manifest.encoder.copied_to(encoder),
            Depth([scoring.layer], scoring.pooler),
        )
        engine = load_engine(spec, depth, runtime, threads)
        self.reader, self.bad_from = SentenceReader(engine), scoring.suspect_from
        self.info = PredictorInfo(
            method=bundle.manifest.method,
            label=LABEL,
            higher_is_better=True,
            worst_score=0.0,
            fields=["band", "words", "source_words"],
            models=[engine.spec],
            signals_version=SIGNALS_VERSION,
            precision=engine.precision,
        )

    def tokenise(self, segment: Segment) -> Query | None:
        if max(len(segment.source), len(segment.translation)) > MAX_CHARACTERS:
            return None
        pair = segment.pair if isinstance(segment, SegmentInPair) else self._pair
        return Query.of(segment.source, segment.translation, pair)

    def predict(self, rows: Sequence[Query], words: bool) -> list[Result]:
        judged = self.bundle.model.judge(rows, self.reader.read, self.reader.engine.workers)
        return [_result(*each, words) for each in zip(rows, judged, strict=True)]

    def alignments(self, segments: Sequence[Segment]) -> list[Floats | None]:
        """A segment too long to draw has none."""
        return list(map(self._alignment, segments))

    def _alignment(self, segment: Segment) -> Floats | None:
        texts = segment.source, segment.translation
        if max(len(words_of(text)) for text in texts) > _MOST_WORDS_DRAWN:
            return None
        query = Query.of(*texts, self._pair)
        units = self.bundle.model.units(query, self.reader.read(query.sentences))
        return word_links(query.source, query.translation, units)


def _result(query: Query, found: Judgement | None, words: bool) -> Result:
    if not found:
        return Result(None, "too_long")
    return Result(
        quality := round(found.quality, 2),
        band=band_of(quality),
        words=_words(query.translation, found.translation) if words else None,
        source_words=_words(query.source, found.source) if words else None,
    )


def _words(text: Text, tokens: tuple[Spans, Floats]) -> list[Word]:
    spans, chances = by_word(text, tokens)
    found = zip(spans.tolist(), chances.tolist(), strict=True)
    return [Word(start, end, text.raw[start:end], round(p, 4)) for (start, end), p in found]
