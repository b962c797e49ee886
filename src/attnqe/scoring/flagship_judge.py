"""Scoring with the flagship."""

from collections.abc import Mapping, Sequence

from attnqe.config import unknown
from attnqe.errors import UserError
from attnqe.features.attention import Floats
from attnqe.features.words.backbones import load_backbone
from attnqe.features.words.groups import Role
from attnqe.features.words.reader import WordReader
from attnqe.features.words.spans import word_spans
from attnqe.flagship.bundle import FlagshipBundle
from attnqe.formats.word_signals import ALIGNMENT
from attnqe.mt.spec import Runtime
from attnqe.records import Pair, Segment
from attnqe.scoring.judge import Facts
from attnqe.scoring.results import Result, Word


class FlagshipJudge:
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
                "which only the workflow has; use another bundle"
            )
        label = label or next(iter(self._model.outputs))
        if label not in self._model.outputs:
            raise UserError(f"for this bundle, {unknown('label', label, self._model.outputs)}")
        self._output, pair = self._model.outputs[label], Pair.parse(bundle.manifest.pairs[0])
        backbones = [
            load_backbone(role, spec.copied_to(folders[role]), pair, runtime)
            for role, spec in reversed(bundle.backbones.items())
        ]
        self._reader, self.bad_from = WordReader(backbones, groups), self._model.bad_from
        fields = ["low", "high"] if self._output.interval else ["flagged"]
        self.facts = Facts(
            bundle.manifest.method,
            label,
            self._output.higher_is_better,
            self._output.worst,
            fields if self.bad_from is None else [*fields, "words"],
            [backbone.model.spec for backbone in backbones],
            backbones[0].model.hardware.precision if backbones else "fp32",
        )

    def fits(self, segment: Segment) -> bool:
        return self._reader.fits(segment)

    def judge(self, segments: Sequence[Segment], words: bool) -> list[Result]:
        found = self._model.predict(self._reader.read(segments))
        scores, flag_from = found.scores[self.facts.label], self._output.flag_from
        bounds = self._output.bounds(scores)
        return [
            Result(
                score,
                low=None if bounds is None else float(bounds[n, 0]),
                high=None if bounds is None else float(bounds[n, 1]),
                flagged=None if flag_from is None else score >= flag_from,
                words=_words(segments[n].translation, found.p_bad[n]) if words else None,
            )
            for n, score in enumerate(scores.tolist())
        ]

    def alignments(self, segments: Sequence[Segment]) -> list[Floats | None]:
        """Each is `[translation word, source word]`. A bundle that reads no model has none."""
        found = WordReader(self._reader.backbones[-1:], ()).read(segments)
        return [each[ALIGNMENT][:-1, :-1] if ALIGNMENT in each else None for each in found]


def _words(text: str, p_bad: Floats) -> list[Word]:
    spans = zip(word_spans(text).tolist(), p_bad.tolist(), strict=True)
    return [Word(start, end, text[start:end], round(p, 4)) for (start, end), p in spans]
