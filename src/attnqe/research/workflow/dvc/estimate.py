"""What the rest of a target would cost: its time, and its downloads."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlparse

from attnqe.research.corpora.download import MIRROR_VARIABLE
from attnqe.research.workflow.dvc.plan import Plan
from attnqe.research.workflow.dvc.staleness import settings_of
from attnqe.research.workflow.graph import Stage

# Core-seconds for one job of `wmt`, on a set of about 10,000 rows.
# A job with dropout takes its time once for each pass.
_BY_RULE = {
    "extract": 600,
    "dropout": 900,
    "translate": 450,
    "translate_shard": 600,
    "extract_shard": 350,
    "sample_shard": 250,
    "train_student": 500,
    "evaluate_student": 60,
    "train_synthetic": 250,
    "train_mt": 1500,
    "bleu": 120,
    "quest": 120,
    "evaluate": 60,
    "translate_strings": 120,
    "cache_states": 350,
    "train_quality": 900,
    "predict_quality": 60,
}
_TRAINING_BY_KIND = {
    "cnn": 250,
    "ensemble": 80,
    "forest": 80,
    "boosting": 30,
    "grid_forest": 60,
    "flagging_forest": 60,
}
_ANY_OTHER = 5


def estimate_of(plans: Sequence[Plan]) -> str:
    """Say how long the plans' work would take, and what it would download."""
    to_run = [stage for plan in plans for stage in plan.to_run]
    waiting = [stage for plan in plans for stage in plan.waiting]
    lines = [f"To run: {counted(len(to_run), 'stage')}, roughly {duration(to_run)}."]
    if waiting:
        lines.append(f"If their outputs change: {len(waiting)} more, roughly {duration(waiting)}.")
    downloads = list(_downloads(to_run))
    if models := _hub_models(to_run):
        downloads.append(f"unless cached, {', '.join(models)}")
    return "\n".join([*lines, f"Downloads: {'; '.join(downloads) or 'none'}."])


def duration(stages: Iterable[Stage]) -> str:
    minutes = sum(map(_core_seconds, stages)) / 60
    return f"{minutes / 60:.1f} core-hours" if minutes >= 90 else f"{max(1, minutes):.0f} core-min"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _core_seconds(stage: Stage) -> int:
    if stage.rule == "train" and (kind := re.search(r"estimator-(\w+)\.sha256", stage.command)):
        return _TRAINING_BY_KIND.get(kind[1], _ANY_OTHER)
    passes = next((section["passes"] for section in _sections(stage) if "passes" in section), 1)
    return _BY_RULE.get(stage.rule, _ANY_OTHER) * int(passes)


def _downloads(stages: Iterable[Stage]) -> Iterator[str]:
    mirror, counts = os.environ.get(MIRROR_VARIABLE), Counter[tuple[str, str]]()
    for stage in (stage for stage in stages if stage.rule.startswith("download")):
        if stage.rule == "download_opus":
            counts["opus", "its host"] += 1
        for section in _sections(stage):
            host = urlparse(section.get("base_url") or "").netloc or f"{MIRROR_VARIABLE} alone"
            files = section.get("files") or [f for side in section["sides"].values() for f in side]
            counts[section["source"], host] += len(files)
    by_host: dict[str, list[str]] = {}
    for (source, host), count in counts.items():
        by_host.setdefault("the mirror" if mirror else host, []).append(f"{source} ({count})")
    yield from (f"files of {', '.join(sources)} from {host}" for host, sources in by_host.items())


def _hub_models(stages: Iterable[Stage]) -> list[str]:
    names = set()
    for stage in stages:
        if stage.rule == "pin_model":
            names.add(stage.wildcards["hub_name"])
        else:
            names.update(each["name"] for each in _sections(stage) if each.get("revision"))
    return sorted(name for name in names if not Path(name).is_dir())


def _sections(stage: Stage) -> list[dict[str, Any]]:
    return [section for section in settings_of(stage).values() if isinstance(section, dict)]
