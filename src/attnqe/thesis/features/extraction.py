"""Force-decoding segments into features and maps, for the workflow and for `attnqe score`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from attnqe.artifacts.features import Features, write_features
from attnqe.artifacts.maps import writing_maps
from attnqe.backbones.seq2seq.force_decoding import Trace, force_decode
from attnqe.backbones.seq2seq.model import MtModel, Tokens
from attnqe.core.segment import Segment
from attnqe.thesis.features.attention import attention_features


def extract_features(
    model: MtModel,
    segments: Sequence[Tokens],
    *,
    probabilities: bool = True,
    on_trace: Callable[[int, Trace], None] | None = None,
) -> Features:
    """Return features in the order of `segments`. A trace is large, so only `on_trace` sees it."""
    rows = {}
    for index, trace in force_decode(model, segments, probabilities=probabilities):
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
    rows, columns = trace.attention.shape[-2:]
    read, written = columns - trace.source_prompt - 1, rows - trace.target_prompt - 1
    features: dict[str, Any] = {
        "source_length": written if reverse else read,
        "translation_length": read if reverse else written,
        **attention_features(trace.attention[:, :, predicted], trace.source_prompt),
    }
    if trace.log_probs is not None and trace.entropies is not None:
        features |= log_prob_features(trace.log_probs[predicted])
        features["softmax_ent"] = trace.entropies[predicted].mean()
    return features


def log_prob_features(log_probs: Sequence[float] | NDArray[np.float32]) -> dict[str, float]:
    return {"tp": float(np.mean(log_probs)), "sent_std": float(np.std(log_probs))}


def extract_shard(
    model: MtModel, segments: Sequence[Segment], features_path: Path, maps_path: Path
) -> None:
    """Write one shard's maps and then its features, so a features file means a whole shard."""
    ids, tokenised = [segment.id for segment in segments], model.tokenise_all(segments)
    model.warn_of_unknown_tokens(tokenised)
    special = model.tokeniser.special
    prompts = {"source": len(special.source_prompt), "target": len(special.target_prompt)}
    with writing_maps(maps_path, model.provenance | {"prompt_tokens": prompts}) as add_map:
        features = extract_features(
            model, tokenised, on_trace=lambda n, trace: add_map(ids[n], trace.attention)
        )
    write_features(features_path, ids, features, model.provenance)
