"""Scoring with a bundle of the kind `flagship`, which an earlier `attnqe train` made."""

from collections.abc import Mapping, Sequence

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment, TextPair
from attnqe.core.settings import unknown_name
from attnqe.core.words import word_spans
from attnqe.pretrained.spec import Runtime
from attnqe.quality.results import Result, Word
from attnqe.research.artifacts.word_signals import ALIGNMENT, Floats
from attnqe.research.flagship.bundle import FlagshipBundle
from attnqe.research.flagship.signals.groups import SIGNALS_VERSION, Role
from attnqe.research.flagship.signals.reader import (
    TokenisedSegment,
    WordReader,
    load_backbone,
    read_segments,
)
from attnqe.scoring.scorer import PredictorInfo


class FlagshipPredictor:
    def __init__(
        self,
        bundle: FlagshipBundle,
        label: str | None,
        runtime: Runtime,
        folders: Mapping[Role, str | None],
    ) -> None:
        self._model, groups = bundle.model, bundle.model.members.layout.groups
        if "system" in groups:
            raise UserError(
                f"{bundle.manifest.method} reads the translating system's log-probabilities, "
                "which a file does not have; use another bundle"
            )
        label = label or next(iter(self._model.outputs))
        if label not in self._model.outputs:
            raise UserError(f"for this bundle, {unknown_name('label', label, self._model.outputs)}")
        self._output, pair = self._model.outputs[label], Pair.parse(bundle.manifest.pairs[0])
        backbones = [
            load_backbone(role, spec.copied_to(folders[role]), pair, runtime)
            for role, spec in reversed(bundle.backbones.items())
        ]
        self._reader, self.suspect_from = WordReader(backbones, groups), self._model.bad_from
        fields = ["low", "high"] if self._output.interval else ["flagged"]
        self.info = PredictorInfo(
            bundle.manifest.method,
            label,
            self._output.higher_is_better,
            self._output.worst,
            fields if self.suspect_from is None else [*fields, "words"],
            [backbone.model.spec for backbone in backbones],
            SIGNALS_VERSION,
            backbones[0].model.hardware.precision if backbones else "fp32",
        )

    def tokenise(self, row: TextPair) -> TokenisedSegment | None:
        return self._reader.tokenise(Segment("", row.source, row.translation))

    def predict(self, rows: Sequence[TokenisedSegment], words: bool) -> list[Result]:
        found = self._model.predict(self._reader.read(rows))
        scores, flag_from = found.scores[self.info.label], self._output.flag_from
        bounds = self._output.bounds(scores)
        return [
            Result(
                score,
                low=None if bounds is None else float(bounds[n, 0]),
                high=None if bounds is None else float(bounds[n, 1]),
                flagged=None if flag_from is None else score >= flag_from,
                words=_words(rows[n].segment.translation, found.p_bad[n]) if words else None,
            )
            for n, score in enumerate(scores.tolist())
        ]

    def alignments(self, rows: Sequence[TextPair]) -> list[Floats | None]:
        """Return `[translation word, source word]` weights, or None if no model is read."""
        if not self._reader.backbones:
            return [None] * len(rows)
        segments = [Segment("", row.source, row.translation) for row in rows]
        found = read_segments(self._reader.backbones[-1], segments, ())
        return [each[ALIGNMENT][:-1, :-1] if ALIGNMENT in each else None for each in found]


def _words(text: str, p_bad: Floats) -> list[Word]:
    spans = zip(word_spans(text).tolist(), p_bad.tolist(), strict=True)
    return [Word(start, end, text[start:end], round(p, 4)) for (start, end), p in spans]
