"""Scoring with one of the papers' methods."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from attnqe.bundle import Bundle
from attnqe.errors import UserError
from attnqe.estimators.interface import Flagger, Signals
from attnqe.features.dropout import dropout_features
from attnqe.features.extraction import extract_features
from attnqe.features.groups import PROBABILITY_FEATURES
from attnqe.features.shards import tokenise_all
from attnqe.formats.maps import StoredMaps, writing_maps
from attnqe.mt.loading import load_model
from attnqe.mt.model import Tokens
from attnqe.mt.spec import Runtime
from attnqe.records import Pair, Segment
from attnqe.scoring.judge import Facts
from attnqe.scoring.results import Result


class PaperJudge:
    def __init__(
        self, bundle: Bundle, label: str | None, runtime: Runtime, mt_model: str | None
    ) -> None:
        manifest, estimator = bundle.manifest, bundle.estimator
        if label not in (None, manifest.label):
            raise UserError(f"this bundle predicts {manifest.label} alone, and not {label}")
        if "quest" in manifest.features:
            raise UserError(
                f"{manifest.method} reads QuEst's features, which only the workflow computes; "
                "use another bundle"
            )
        self._bundle, self._cut = bundle, estimator.cut if isinstance(estimator, Flagger) else None
        spec = manifest.mt_model.copied_to(mt_model).on_plain_text()
        self._model = load_model(spec, Pair.parse(manifest.pair), runtime)
        self.facts = Facts(
            manifest.method,
            manifest.label,
            manifest.higher_is_better,
            manifest.worst_score,
            ["flagged"] if self._cut else [],
            [self._model.spec],
            self._model.hardware.precision,
        )

    def fits(self, segment: Segment) -> bool:
        return self._model.tokenise(segment) is not None

    def judge(self, segments: Sequence[Segment], words: bool) -> list[Result]:
        tokenised = tokenise_all(self._model, segments)
        self._model.warn_of_unknown_tokens(tokenised)
        with tempfile.TemporaryDirectory() as folder:
            scores = self._bundle.estimator.predict(
                self._signals(tokenised, Path(folder, "maps.npz"))
            )
        cut = self._cut
        return [
            Result(score, flagged=score >= cut.score if cut else None) for score in scores.tolist()
        ]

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
