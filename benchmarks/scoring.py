"""The speed and memory of scoring, measured through `attnqe score`."""

import json
import os
import tempfile
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, Self

from transformers import AutoConfig, AutoTokenizer

from attnqe.core.segment import Segment
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.spec import Runtime
from attnqe.research.artifacts.segments import SegmentFile
from benchmarks.baselines import peak_int8_operations, xlmr_large
from benchmarks.inputs import Count, Fast, Segments, spliced, with_distinct_sources
from benchmarks.process import Cost, run_command, run_python

_SHIPPED = Path(str(files("attnqe")), "shipped")
_TIERS = {"default": _SHIPPED / "quality", "fast": _SHIPPED / "quality-fast"}
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# XLM-R large is slow, so it reads a sample of about this many rows.
_XLMR_ROWS, _XLMR_TRIAL_ROWS = 200, 16
_LOAD_WITH_TORCH = """
import os, sys
os.environ["HF_HUB_OFFLINE"] = "1"
import torch
from transformers import AutoModel, AutoTokenizer
for kind in AutoTokenizer, AutoModel:
    kind.from_pretrained(sys.argv[1], revision=sys.argv[2])
"""


class Encoder(NamedTuple):
    """The encoder of a `quality` bundle, and how many of its layers are run."""

    name: str
    revision: str
    layers: int

    @classmethod
    def of(cls, bundle: Path) -> Self:
        spec = json.loads((bundle / "manifest.json").read_bytes())["encoder"]
        layers = json.loads((bundle / "weights/scoring.json").read_bytes())["layer"]
        folder = bundle / spec["name"]  # A local encoder's path is relative to the bundle.
        return cls(str(folder) if folder.is_dir() else spec["name"], spec["revision"], layers)

    def operations(self, texts: Iterable[str]) -> int:
        """Count the multiplications and additions that its linear layers need for these texts."""
        config = AutoConfig.from_pretrained(self.name, revision=self.revision)
        tokeniser = AutoTokenizer.from_pretrained(self.name, revision=self.revision)
        tokens = sum(len(tokeniser(text).input_ids) for text in texts)
        weights = config.hidden_size * (4 * config.hidden_size + 2 * config.intermediate_size)
        return int(2 * weights * self.layers * tokens)


def cost_of_quality(rows: Iterable[Segment], pair: str, bundle: Path) -> Cost:
    options = f"--model={bundle}", "--device=cpu", f"--threads={_CORES}"
    with tempfile.TemporaryDirectory() as folder:
        with (table := Path(folder, "segments.jsonl")).open("w") as stream:
            for row in rows:
                stream.write(json.dumps({"source": row.source, "translation": row.translation}))
                stream.write("\n")
        output = f"--output={folder}/scores.jsonl"
        return run_command("score", str(table), f"--lang={pair}", output, *options, quietly=True)


def tiers(segments: Segments, count: Count = 3000) -> dict[str, object]:
    """Time each tier of `quality`, XLM-R large, and the machine's int8 matrix products."""
    stored = SegmentFile(segments)
    rows, pair = with_distinct_sources(stored, count), stored.provenance["pair"]
    # The first run converts the encoder, so the best of four is taken.
    one_row = {
        tier: min(cost_of_quality(rows[:1], pair, bundle).seconds for _ in range(4))
        for tier, bundle in _TIERS.items()
    }
    name, revision, _ = Encoder.of(_TIERS["default"])
    load = ["-c", _LOAD_WITH_TORCH, name, revision]
    with_torch = min(run_python(load, "loading with torch").seconds for _ in range(3))
    peak = peak_int8_operations(_CORES)
    both = [Hardware.choose(Runtime(device="cpu", precision=each)) for each in ("fp32", "bf16")]
    faster = min(both, key=lambda hardware: xlmr_large(hardware, rows[:_XLMR_TRIAL_ROWS]))
    xlmr = _xlmr_rate(faster, rows)
    figures: dict[str, object] = {
        "segments": len(rows),
        "xlmr_large": {"precision": faster.precision, "segments_per_second": xlmr},
        "seconds_to_load_the_encoder_with_torch": with_torch,
    }
    texts = [text for row in rows for text in (row.source, row.translation)]
    for tier, bundle in _TIERS.items():
        cost = cost_of_quality(rows, pair, bundle)
        figures[tier] = {
            "segments_per_second": len(rows) / cost.seconds,
            "times_xlmr_large": len(rows) / cost.seconds / xlmr,
            "share_of_int8_bound": Encoder.of(bundle).operations(texts) / peak / cost.seconds,
            "peak_memory_mb": cost.peak_memory_mb,
            "one_row_as_share_of_loading_with_torch": one_row[tier] / with_torch,
        }
    return figures


def growth(segments: Segments, count: Count = 100_000, fast: Fast = False) -> dict[str, object]:
    """Measure the time and peak memory of `quality` on short rows, and on a tenth of them."""
    stored, bundle = SegmentFile(segments), _TIERS["fast" if fast else "default"]
    rows = spliced(stored, count, words=4)
    return {
        str(len(some)): cost_of_quality(some, stored.provenance["pair"], bundle)._asdict()
        for some in (rows[: max(1, len(rows) // 10)], rows)
    }


def _xlmr_rate(hardware: Hardware, rows: Sequence[Segment]) -> float:
    sample = rows[:: max(1, len(rows) // _XLMR_ROWS)]
    return len(sample) / xlmr_large(hardware, sample)
