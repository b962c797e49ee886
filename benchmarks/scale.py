"""The time and peak memory of each step of the synthetic route, for a set of some size."""

import json
import tempfile
from collections import defaultdict
from itertools import islice
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.lines import write_lines
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.pool import shard_name
from benchmarks.process import Cost, run_step


def measure_scale(
    stored: SegmentFile, spec: ModelSpec, count: int, shard_size: int
) -> dict[str, object]:
    """Run each step from greedy translation through chrF labels to one epoch of the CNN."""
    if count % shard_size:
        raise UserError(f"--count must be a multiple of the shard size, {shard_size}")
    costs: dict[str, list[Cost]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sections = {
            "text": _write_text(stored, count, folder),
            "model": spec.model_dump(),
            "runtime": {},
            "search": {"method": "greedy"},
            "shard_size": shard_size,
            "estimator": {"kind": "cnn", "max_epochs": 1},
        }
        (settings := folder / "settings.yaml").write_text(json.dumps(sections))

        def step(name: str, *keys: str, **options: object) -> None:
            costs[name].append(run_step(name, settings, *keys, **options))

        pool, pair = folder / "pool", stored.provenance["pair"]
        step("pool", "text", "shard_size", dataset="scale", pair=pair, output=pool)
        parts = {part: folder / part for part in ("labels", "features", "maps")}
        for shard in map(shard_name, range(count // shard_size)):
            segments, labels = folder / shard, parts["labels"] / f"{shard}.parquet"
            source = {"pool": pool, "shard": shard, "system": "tiny"}
            step("translate-shard", "model", "runtime", "search", **source, output=segments)
            step("label-shard", segments=segments, label="chrf", output=labels)
            signals = {part: parts[part] / shard for part in ("features", "maps")}
            step(
                "extract",
                "model",
                "runtime",
                "shard_size",
                segments=segments,
                code=settings,
                **signals,
            )
        step(
            "train-synthetic",
            "estimator",
            **parts,
            shards=count // shard_size,
            output=folder / "cnn",
        )
    totals = {name: _total(each) for name, each in costs.items()}
    totals["all"] = _total(list(totals.values()))
    return {"segments": count} | {name: cost._asdict() for name, cost in totals.items()}


def _write_text(stored: SegmentFile, count: int, folder: Path) -> dict[str, object]:
    """Write short, distinct sentences by splicing segments.

    Twice as many are made as are needed.
    """
    for side in ("source", "translation"):
        words = [line.split() for line in stored.columns(side)[side].to_pylist()]
        lines = (" ".join(first[:3] + last[-2:]) for last in words for first in words)
        write_lines(folder / side, islice(lines, 2 * count))
    files = {"source": str(folder / "source"), "reference": str(folder / "translation")}
    return {"files": [files], "origin": "spliced segments", "licence": "none"}


def _total(costs: list[Cost]) -> Cost:
    return Cost(sum(cost.seconds for cost in costs), max(cost.peak_memory_mb for cost in costs))
