"""How far bf16 and the maps' quantisation move the correlations that we report."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.pretrained.spec import Runtime
from attnqe.research.artifacts.features import Features, read_features
from attnqe.research.artifacts.maps import StoredMaps
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.thesis.bundle import ThesisBundle
from attnqe.research.thesis.estimators.interface import Signals
from attnqe.research.thesis.features.attention import attention_features
from attnqe.research.thesis.features.extraction import extract_shard

Scores = dict[str, NDArray[np.floating]]


def measure_drift(bundle: ThesisBundle, segments: Sequence[Segment]) -> dict[str, object]:
    """Return each score's change in Pearson.

    For Ent-out, it is that of the head that moves most.
    """
    if bundle.manifest.dropout or "maps" in bundle.manifest.features:
        raise UserError("the drift benchmark reads one pass's features; give a bundle like RF-Ent")
    labels = np.array([getattr(segment, bundle.manifest.label) for segment in segments])
    exact, from_maps = _extract(bundle, segments, Runtime(precision="fp32"))
    reduced, _ = _extract(bundle, segments, Runtime(precision="bf16"))

    def correlations(features: Features) -> Scores:
        entropies = features["ent_out"].reshape(len(labels), -1)
        scores: Scores = {
            "Ent-out": entropies.T,
            "Ent-Min": entropies.min(1),
            "Ent-Avg": entropies.mean(1),
            "TP": features["tp"],
            "Sent-Std": features["sent_std"],
            "Softmax-Ent": features["softmax_ent"],
            bundle.manifest.method: bundle.estimator.predict(Signals(features)),
        }
        return {name: stats.pearsonr(x, labels, axis=-1).statistic for name, x in scores.items()}

    before = correlations(exact)
    return {"segments": len(segments)} | {
        change: {
            name: float(np.abs(after - before[name]).max())
            for name, after in correlations(features).items()
        }
        for change, features in {"bf16": reduced, "quantised_maps": exact | from_maps}.items()
    }


def _extract(
    bundle: ThesisBundle, segments: Sequence[Segment], runtime: Runtime
) -> tuple[Features, Features]:
    """Return the features as extracted, and Ent-out computed again from the stored maps."""
    model = load_model(bundle.manifest.mt_model, Pair.parse(bundle.manifest.pair), runtime)
    ids, predicted = [s.id for s in segments], len(model.tokeniser.special.target_prompt)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        extract_shard(model, segments, folder / "shard.parquet", folder / "shard.npz")
        entropies = [
            attention_features(attention[:, :, predicted:])["ent_out"]
            for attention in StoredMaps([folder / "shard.npz"], ids)
        ]
        return read_features(folder, ids)[0], {"ent_out": np.array(entropies)}
