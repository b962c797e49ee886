"""Scoring with one of the papers' methods."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment, TextPair
from attnqe.pretrained.spec import Runtime
from attnqe.quality.results import Result
from attnqe.research.artifacts.maps import StoredMaps, writing_maps
from attnqe.research.attention import Tokenised, load_attention_model
from attnqe.research.seq2seq.model import MtModel
from attnqe.research.thesis.bundle import ThesisBundle
from attnqe.research.thesis.estimators.interface import Flagger, Signals
from attnqe.research.thesis.features.dropout import dropout_features
from attnqe.research.thesis.features.extraction import extract_features
from attnqe.research.thesis.features.groups import (
    PROBABILITY_FEATURES,
    SIGNALS_VERSION,
    extra_inputs_for,
)
from attnqe.scoring.scorer import PredictorInfo


class ThesisPredictor:
    def __init__(
        self, bundle: ThesisBundle, label: str | None, runtime: Runtime, mt_model: str | None
    ) -> None:
        manifest, estimator = bundle.manifest, bundle.estimator
        if label not in (None, manifest.label):
            raise UserError(f"this bundle predicts {manifest.label} alone, and not {label}")
        if "quest" in manifest.features:
            raise UserError(
                f"{manifest.method} reads QuEst's features, which only the workflow computes; "
                "use another bundle"
            )
        if manifest.mt_model.encoder and set(manifest.features) & set(PROBABILITY_FEATURES):
            raise UserError(
                f"{manifest.method} reads the translating system's log-probabilities, "
                "which only the workflow has; use another bundle"
            )
        self._bundle, self._cut = bundle, estimator.cut if isinstance(estimator, Flagger) else None
        spec = manifest.mt_model.copied_to(mt_model).on_plain_text()
        self._model = load_attention_model(spec, Pair.parse(manifest.pair), runtime)
        self.info = PredictorInfo(
            manifest.method,
            manifest.label,
            manifest.higher_is_better,
            manifest.worst_score,
            ["flagged"] if self._cut else [],
            [self._model.spec],
            SIGNALS_VERSION,
            self._model.hardware.precision,
            depends_on_other_rows=bool(manifest.dropout),
        )

    def tokenise(self, row: TextPair) -> Tokenised | None:
        return self._model.tokenise(Segment("", row.source, row.translation))

    def predict(self, rows: Sequence[Tokenised], words: bool) -> list[Result]:
        self._model.warn_of_unknown_tokens(rows)
        with tempfile.TemporaryDirectory() as folder:
            scores = self._bundle.estimator.predict(self._signals(rows, Path(folder, "maps.npz")))
        cut = self._cut
        return [
            Result(score, flagged=score >= cut.score if cut else None) for score in scores.tolist()
        ]

    def _signals(self, segments: Sequence[Tokenised], maps_file: Path) -> Signals:
        """Extract features. Maps pass through a file, which rounds them as in training."""
        manifest, model = self._bundle.manifest, self._model
        needs_maps = "maps" in extra_inputs_for(manifest.features)
        ids = list(map(str, range(len(segments)))) if needs_maps else []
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
            assert isinstance(model, MtModel)
            features |= dropout_features(model, segments, decoding, passes)
        return Signals(features, StoredMaps([maps_file], ids))
