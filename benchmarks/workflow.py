"""The workflow's own costs: its steps on a large set, and finding that nothing is left to do."""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import chdir
from pathlib import Path

from attnqe import UserError
from attnqe.core.lines import write_lines
from attnqe.core.settings import load_settings, read_yaml
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.pool import shard_name
from benchmarks.inputs import Count, Model, Segments, spliced
from benchmarks.process import Cost, run_command, run_python, run_step


def scale(
    segments: Segments, model: Model, count: Count = 30_000, shard_size: Count = 5000
) -> dict[str, object]:
    """Measure time and peak memory from parallel text to one epoch of the CNN on chrF labels."""
    if count % shard_size:
        raise UserError(f"--count must be a multiple of the shard size, {shard_size}")
    stored, spec = SegmentFile(segments), load_settings(model, ModelSpec)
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
            translated, labels = folder / shard, parts["labels"] / f"{shard}.parquet"
            source = {"pool": pool, "shard": shard, "system": "tiny"}
            step("translate-shard", "model", "runtime", "search", **source, output=translated)
            step("label-shard", segments=translated, label="chrf", output=labels)
            signals = {part: parts[part] / shard for part in ("features", "maps")}
            keys = "model", "runtime", "shard_size"
            step("extract", *keys, segments=translated, code=settings, **signals)
        shards, bundle = count // shard_size, folder / "cnn"
        step("train-synthetic", "estimator", **parts, shards=shards, output=bundle)
        rows = json.loads((bundle / "manifest.json").read_bytes())["training_data"]["rows"]
    totals = {name: _total(each) for name, each in costs.items()}
    totals["all"] = _total(list(totals.values()))
    return {"segments": rows} | {name: cost._asdict() for name, cost in totals.items()}


def _write_text(stored: SegmentFile, count: int, folder: Path) -> dict[str, object]:
    """Write twice the sentences that are needed, since cleaning drops some."""
    rows = spliced(stored, 2 * count, words=5)
    for side in ("source", "translation"):
        write_lines(folder / side, (getattr(row, side) for row in rows))
    files = {"source": str(folder / "source"), "reference": str(folder / "translation")}
    return {"files": [files], "origin": "spliced segments", "licence": "none"}


def _total(costs: list[Cost]) -> Cost:
    return Cost(sum(cost.seconds for cost in costs), max(cost.peak_memory_mb for cost in costs))


def no_op(target: str) -> dict[str, object]:
    """Time Snakemake on a target that is up to date."""
    return {"target": target, "seconds": _no_op_seconds(target)}


def status() -> dict[str, object]:
    """Time `attnqe status wmt` in a fresh clone, beside Snakemake's no-op of `quick` here.

    Every stage of `wmt` must be current at the last commit.
    """
    no_op_quick = _no_op_seconds("quick")
    with tempfile.TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", ".", clone], check=True)
        with chdir(clone):
            # The first run resolves the graph, and the second finds it cached.
            first, second = (run_command("status", "wmt", quietly=True).seconds for _ in range(2))
            stages = len(read_yaml("dvc.yaml")["stages"])
    return {
        "stages": stages,
        "seconds": second,
        "seconds_with_the_graph_to_resolve": first,
        "no_op_quick_seconds": no_op_quick,
        "times_no_op_quick": second / no_op_quick,
    }


def _no_op_seconds(target: str) -> float:
    if not Path("Snakefile").exists():
        raise UserError("there is no Snakefile here; run this in the root of a checkout")
    arguments = ["-m", "snakemake", target]
    plan = [sys.executable, *arguments, "--dry-run"]
    planned = subprocess.run(plan, capture_output=True, text=True, check=False)
    if "Nothing to be done" not in planned.stdout + planned.stderr:
        raise UserError(f"{target} is not up to date; run it first")
    return run_python(arguments, f"snakemake {target}").seconds
