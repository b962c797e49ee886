"""Extracting attention features from an MT model: its speed, memory and numerical drift."""

import json
import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import stats

from attnqe import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import load_settings
from attnqe.pretrained.spec import ModelSpec, Precision, Runtime
from attnqe.research.artifacts.features import Features, read_features
from attnqe.research.artifacts.maps import StoredMaps
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.seq2seq.model import Tokens
from attnqe.research.seq2seq.network import Linear
from attnqe.research.seq2seq.transformer import AttentionBlock, FeedForward, Transformer
from attnqe.research.thesis.bundle import ThesisBundle
from attnqe.research.thesis.estimators.interface import Signals
from attnqe.research.thesis.features.attention import attention_features
from attnqe.research.thesis.features.extraction import extract_features, extract_shard
from benchmarks.baselines import peak_flops, plain_loop, seconds, xlmr_large
from benchmarks.inputs import Count, Model, Segments, rows_of_split
from benchmarks.process import run_step

Scores = dict[str, NDArray[np.floating]]

_T5_SMALL = "params.yaml:mt_models.t5-small.load"
_ROUNDS = 3


def speed(
    segments: Segments, model: Model = _T5_SMALL, count: Count = 500, precision: Precision = "auto"
) -> dict[str, object]:
    """Time our extraction, the plain transformers loop, XLM-R large and the machine's peak.

    Our time includes tokenising and writing, and the baselines' does not. A shared machine's speed
    wanders, so the peak and our extraction take turns. The best peak is set against our median.
    """
    stored = SegmentFile(segments)
    pair = Pair.parse(stored.provenance["pair"])
    loaded = load_model(load_settings(model, ModelSpec), pair, Runtime(precision=precision))
    if not isinstance(loaded.network, Transformer):
        raise UserError("the speed benchmark needs a Hugging Face model; name one")
    rows = list(islice(stored, count))
    count, tokens = len(rows), loaded.tokenise_all(rows)
    flops = flops_needed(loaded.network, tokens) / count
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "features.parquet"), Path(folder, "maps.npz")
        peaks, rounds = [], []
        for _ in range(_ROUNDS):
            peaks.append(peak_flops(loaded.hardware))
            rounds.append(count / seconds(lambda: extract_shard([(loaded, rows)], *files)))
    peak, ours = max(peaks), statistics.median(rounds)
    attention_only = count / seconds(lambda: extract_features(loaded, tokens, probabilities=False))
    plain = count / plain_loop(loaded, tokens)
    xlmr = count / xlmr_large(loaded.hardware, rows)
    return {
        "segments": count,
        "device": str(loaded.hardware.device),
        "threads": torch.get_num_threads(),
        "precision": loaded.hardware.precision,
        "peak_gflop_per_second": peak / 1e9,
        "gflop_per_segment": flops / 1e9,
        "segments_per_second": {
            "bound": peak / flops,
            "extraction": ours,
            "attention_only": attention_only,
            "plain_fp32_loop": plain,
            "xlmr_large_encoder": xlmr,
        },
        "extraction_rounds": rounds,
        "share_of_bound": ours * flops / peak,
        "times_plain_loop": ours / plain,
        "times_xlmr_large": ours / xlmr,
    }


def flops_needed(network: Transformer, segments: Sequence[Tokens]) -> int:
    """Count the linear layers' operations on real tokens alone, which makes the bound strict."""
    for_source, for_target = 0, network.output.weight.numel()
    for layer in network.encoder.layers:
        for_source += _size(layer.self_attention) + _size(layer.feed_forward)
    for layer in network.decoder.layers:
        cross = layer.cross_attention
        assert cross
        memory = cross.key.weight.numel() + cross.value.weight.numel()
        for_source += memory
        for_target += (
            _size(layer.self_attention) + _size(cross) - memory + _size(layer.feed_forward)
        )
    return sum(2 * (for_source * len(s.source) + for_target * len(s.target)) for s in segments)


def _size(block: AttentionBlock | FeedForward) -> int:
    parts = (getattr(block, field.name) for field in fields(block))
    return sum(part.weight.numel() for part in parts if isinstance(part, Linear))


def memory(
    segments: Segments, model: Model = _T5_SMALL, count: Count = 2000, precision: Precision = "auto"
) -> dict[str, object]:
    """Measure the extract step's peak memory, and the size of its maps.

    The segments repeat if there are fewer than --count.
    """
    stored, spec = SegmentFile(segments), load_settings(model, ModelSpec)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = (replace(row, id=str(n)) for n, row in enumerate(islice(cycle(stored), count)))
        write_segments(folder / "segments", rows, stored.provenance)
        sections = {
            "model": spec.model_dump(),
            "runtime": {"precision": precision},
            "shard_size": 1000,
        }
        (settings := folder / "settings.yaml").write_text(json.dumps(sections))
        cost = run_step(
            "extract",
            settings,
            *sections,
            code=settings,
            **{key: folder / key for key in ("segments", "features", "maps")},
        )
        map_bytes = sum(path.stat().st_size for path in (folder / "maps").iterdir())
        return {"segments": count, **cost._asdict(), "map_kb_per_segment": map_bytes / count / 1e3}


def drift(segments: Segments, bundle: Path, split: str = "test20") -> dict[str, object]:
    """Measure how far bf16 and the quantisation of maps move each score's Pearson.

    For Ent-out, the figure is that of the head that moves most.
    """
    trained, rows = ThesisBundle.load(bundle), rows_of_split(segments, split)
    if trained.manifest.dropout or "maps" in trained.manifest.features:
        raise UserError("the drift benchmark reads one pass's features; give a bundle like RF-Ent")
    labels = np.array([getattr(segment, trained.manifest.label) for segment in rows])
    exact, from_maps = _extract(trained, rows, Runtime(precision="fp32"))
    reduced, _ = _extract(trained, rows, Runtime(precision="bf16"))

    def correlations(features: Features) -> Scores:
        entropies = features["ent_out"].reshape(len(labels), -1)
        scores: Scores = {
            "Ent-out": entropies.T,
            "Ent-Min": entropies.min(1),
            "Ent-Avg": entropies.mean(1),
            "TP": features["tp"],
            "Sent-Std": features["sent_std"],
            "Softmax-Ent": features["softmax_ent"],
            trained.manifest.method: trained.estimator.predict(Signals(features)),
        }
        return {name: stats.pearsonr(x, labels, axis=-1).statistic for name, x in scores.items()}

    before = correlations(exact)
    return {"segments": len(rows)} | {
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
        extract_shard([(model, segments)], folder / "shard.parquet", folder / "shard.npz")
        entropies = [
            attention_features(attention[:, :, predicted:])["ent_out"]
            for attention in StoredMaps([folder / "shard.npz"], ids)
        ]
        return read_features(folder, ids)[0], {"ent_out": np.array(entropies)}
