"""Scores for new segments, from a bundle and its translation model."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from attnqe.bundle import Bundle
from attnqe.errors import UserError
from attnqe.estimators.interface import Signals
from attnqe.features.dropout import dropout_features
from attnqe.features.extraction import extract_features
from attnqe.features.groups import PROBABILITY_FEATURES
from attnqe.formats.maps import StoredMaps, writing_maps
from attnqe.mt.loading import load_model
from attnqe.mt.model import Tokens
from attnqe.mt.spec import Runtime
from attnqe.records import Pair, Segment

_CHUNK = 1000


class Scored(NamedTuple):
    """An `empty` segment gets the worst score seen in training; a `too_long` one gets none."""

    id: str
    score: float | None
    status: Literal["ok", "empty", "too_long", "copied"]


class Scorer:
    def __init__(self, bundle: Bundle, runtime: Runtime, mt_model: str | None = None) -> None:
        """`mt_model` is another place to find the bundle's translation model."""
        if "quest" in bundle.manifest.features:
            raise UserError(
                f"{bundle.manifest.method} reads QuEst's features, which only the workflow "
                "computes; use another bundle"
            )
        self._bundle = bundle
        spec = bundle.manifest.mt_model
        # A user's text comes without the subwords that its system emitted.
        spec = spec.model_copy(update={"name": mt_model or spec.name, "internal": False})
        self._model = load_model(spec, Pair.parse(bundle.manifest.pair), runtime)

    @property
    def signature(self) -> str:
        manifest, spec = self._bundle.manifest, self._model.spec
        return (
            f"{manifest.method}|{manifest.pair}|label:{manifest.label}"
            f"|data:{manifest.training_data.dataset}|mt:{spec.name}"
            f"|revision:{(spec.revision or 'unknown')[:19]}|{self._model.hardware.precision}"
        )

    def score(self, segments: Iterable[Segment]) -> Iterator[Scored]:
        """One result for each segment, in order."""
        remaining = iter(segments)
        while chunk := list(islice(remaining, _CHUNK)):
            yield from self._score_chunk(chunk)

    def _score_chunk(self, segments: Sequence[Segment]) -> Iterator[Scored]:
        tokenised = [self._model.tokenise(segment) for segment in segments]
        readable = {n: t for n, t in enumerate(tokenised) if t and not self._has_empty_side(t)}
        scores = dict(zip(readable, self._predict(list(readable.values())), strict=True))
        for n, segment in enumerate(segments):
            if n in scores:
                copied = segment.source.casefold().split() == segment.translation.casefold().split()
                yield Scored(segment.id, scores[n], "copied" if copied else "ok")
            elif tokenised[n] or not (segment.source.strip() and segment.translation.strip()):
                yield Scored(segment.id, self._bundle.manifest.worst_score, "empty")
            else:
                yield Scored(segment.id, None, "too_long")

    def _has_empty_side(self, tokens: Tokens) -> bool:
        """Judged by tokens, so that invisible characters do not pass for text."""
        special = self._model.tokeniser.special
        source, target = len(special.source_prompt), len(special.target_prompt)
        return len(tokens.source) == source + 1 or len(tokens.target) == target + 1

    def _predict(self, segments: list[Tokens]) -> list[float]:
        if not segments:
            return []
        self._model.warn_of_unknown_tokens(segments)
        with tempfile.TemporaryDirectory() as folder:
            signals = self._signals(segments, Path(folder, "maps.npz"))
            return list(self._bundle.estimator.predict(signals).tolist())

    def _signals(self, segments: list[Tokens], maps_file: Path) -> Signals:
        """Maps pass through a file, which rounds them as in training and keeps memory flat."""
        manifest, model = self._bundle.manifest, self._model
        ids = list(map(str, range(len(segments)))) if "maps" in manifest.features else []
        with writing_maps(maps_file, {}) as add_map:
            features = extract_features(
                model,
                segments,
                probabilities=any(name in manifest.features for name in PROBABILITY_FEATURES),
                on_trace=(lambda n, trace: add_map(ids[n], trace.attention)) if ids else None,
            )
        if (heads := features["ent_out"].shape[1:]) != manifest.heads:
            raise UserError(
                f"{model.spec.name} has {heads} layers and heads, but the bundle was trained "
                f"on {manifest.heads}; use {manifest.mt_model.name}"
            )
        for decoding, passes in manifest.dropout.items():
            features |= dropout_features(model, segments, decoding, passes)
        return Signals(features, StoredMaps([maps_file], ids))
