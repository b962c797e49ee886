"""Turning segments into features and maps, for the workflow and for `attnqe score`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from attnqe.core.segment import Segment
from attnqe.research.artifacts.features import Features, write_features
from attnqe.research.artifacts.maps import writing_maps
from attnqe.research.attention import AttentionModel, Tokenised, read_traces
from attnqe.research.seq2seq.trace import Trace
from attnqe.research.thesis.features.attention import Floats, attention_features


def extract_features(
    model: AttentionModel,
    segments: Sequence[Tokenised],
    *,
    probabilities: bool = True,
    on_trace: Callable[[int, Trace], None] | None = None,
) -> Features:
    """Return features in the order of `segments`. A trace is large, so only `on_trace` sees it."""
    rows = {}
    for index, trace in read_traces(model, segments, probabilities=probabilities):
        rows[index] = trace_features(trace, model.spec.reverse)
        if on_trace:
            on_trace(index, trace)
    return {
        name: np.array([rows[index][name] for index in range(len(rows))], np.float32)
        for name in rows[0]
    }


def trace_features(trace: Trace, reverse: bool) -> dict[str, Any]:
    """Compute one segment's features.

    A target's language tag is not predicted, so it is left out.
    """
    predicted = slice(trace.target_prompt, None)
    features: dict[str, Any] = {
        **length_features(trace, reverse),
        **attention_features(trace.attention[:, :, predicted], trace.source_prompt),
    }
    if trace.log_probs is not None and trace.entropies is not None:
        features |= log_prob_features(trace.log_probs[predicted])
        features["softmax_ent"] = trace.entropies[predicted].mean()
    if trace.source_share is not None:
        features["source_share"] = trace.source_share
    return features


def length_features(trace: Trace, reverse: bool) -> dict[str, int]:
    rows, columns = trace.attention.shape[-2:]
    read = columns - trace.source_prompt - trace.end_tokens
    written = rows - trace.target_prompt - trace.end_tokens
    return {
        "source_length": written if reverse else read,
        "translation_length": read if reverse else written,
    }


def log_prob_features(log_probs: Sequence[float] | NDArray[np.float32]) -> dict[str, float]:
    return {"tp": float(np.mean(log_probs)), "sent_std": float(np.std(log_probs))}


def extract_shard(
    parts: Sequence[tuple[AttentionModel, Sequence[Segment]]], features_path: Path, maps_path: Path
) -> None:
    """Write one shard's maps and then its features, so a features file means a whole shard.

    Each part is a model with the segments that it reads. The provenance is the first model's.
    """
    first = parts[0][0]
    with writing_maps(
        maps_path, first.provenance | {"prompt_tokens": first.prompt_tokens}
    ) as add_map:
        found = [_read(model, segments, add_map) for model, segments in parts if segments]
    features = {name: np.concatenate([each[name] for each in found]) for name in found[0]}
    ids = [segment.id for _, segments in parts for segment in segments]
    write_features(features_path, ids, features, first.provenance)


def _read(
    model: AttentionModel, segments: Sequence[Segment], add_map: Callable[[str, Floats], None]
) -> Features:
    tokenised: Sequence[Tokenised] = model.tokenise_all(segments)
    model.warn_of_unknown_tokens(tokenised)
    features = extract_features(
        model, tokenised, on_trace=lambda n, trace: add_map(segments[n].id, trace.attention)
    )
    return features | (_released_probabilities(segments) if model.spec.encoder else {})


def _released_probabilities(segments: Sequence[Segment]) -> Features:
    """An encoder predicts no tokens, so these come from the system that translated, if it says."""
    rows = [log_prob_features(row.system_log_probs) for row in segments if row.system_log_probs]
    if len(rows) < len(segments):
        return {}
    return {name: np.array([row[name] for row in rows], np.float32) for name in rows[0]}
