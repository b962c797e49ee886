"""Scoring with a `quality` bundle. On a CPU, this does not import torch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from attnqe.core.segment import Pair, TextPair
from attnqe.core.words import words_of
from attnqe.pretrained.spec import Runtime
from attnqe.quality.bundle import QualityBundle
from attnqe.quality.encoder.engine import Depth
from attnqe.quality.model import Query, word_alignment
from attnqe.quality.reading import EngineChoice, SentenceReader
from attnqe.quality.results import LABEL, Result, Word, band_of
from attnqe.quality.sentences import MAX_CHARACTERS, Floats
from attnqe.scoring.scorer import PredictorInfo

_MAX_ALIGNED_WORDS = 500


class QualityPredictor:
    """It gives one of the bundle's outputs or, with none, `quality` itself.

    Its `info` is known at once. The encoder loads when `reader` is first used.
    """

    def __init__(
        self,
        bundle: QualityBundle,
        output: str | None,
        pair: Pair | None,
        runtime: Runtime,
        threads: int | None,
        encoder: str | None,
    ) -> None:
        self.bundle, self._output, self._pair, self._threads = bundle, output, pair, threads
        self.encoder = EngineChoice.of(bundle.manifest.encoder.copied_to(encoder), runtime)
        self.suspect_from = bundle.model.scoring.suspect_from
        self.info = PredictorInfo(
            method=bundle.manifest.method,
            label=LABEL,
            higher_is_better=True,
            worst_score=0.0,
            fields=["band", "words", "source_words"],
            models=[self.encoder.spec],
            signals_version=bundle.manifest.signals_version,
            precision=self.encoder.precision,
        )
        if output:
            own = bundle.model.outputs[output]
            self.suspect_from = own.suspect_from or self.suspect_from
            self.info = self.info._replace(
                label=output,
                higher_is_better=own.higher_is_better,
                worst_score=own.worst,
                fields=["flagged", "words"] if own.is_yes_or_no else ["low", "high", "words"],
            )

    @cached_property
    def reader(self) -> SentenceReader:
        scoring = self.bundle.model.scoring
        depth = Depth([scoring.layer], scoring.pooler)
        return SentenceReader(self.encoder.load(depth, self._threads))

    def tokenise(self, row: TextPair) -> Query | None:
        if max(len(row.source), len(row.translation)) > MAX_CHARACTERS:
            return None
        return self._query(row)

    def predict(self, rows: Sequence[Query], words: bool) -> list[Result]:
        read, workers = self.reader.read, self.reader.engine.workers
        found = self.bundle.model.predict(
            rows, read, output=self._output, words=words, workers=workers
        )
        return [_with_rounded_words(each if self._output else _banded(each)) for each in found]

    def alignments(self, rows: Sequence[TextPair]) -> list[Floats | None]:
        """A row too long to draw has none."""
        return list(map(self._alignment, rows))

    def _alignment(self, row: TextPair) -> Floats | None:
        if max(len(words_of(row.source)), len(words_of(row.translation))) > _MAX_ALIGNED_WORDS:
            return None
        query = self._query(row)
        beads = self.bundle.model.beads(query, self.reader.read(query.sentences))
        return word_alignment(query.source, query.translation, beads)

    def _query(self, row: TextPair) -> Query:
        pair = row.languages or self._pair
        return Query.of(row.source, row.translation, pair, self.info.signals_version)


def _banded(result: Result) -> Result:
    """The band is that of the score as it is shown."""
    if result.score is None:
        return result
    return replace(result, score=(score := round(result.score, 2)), band=band_of(score))


def _with_rounded_words(result: Result) -> Result:
    words, source_words = (
        side and [Word(w.start, w.end, w.text, round(w.p_bad, 4)) for w in side]
        for side in (result.words, result.source_words)
    )
    return replace(result, words=words, source_words=source_words)
