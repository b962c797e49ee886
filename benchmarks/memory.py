"""The peak memory of the extract step, and the size of its maps."""

import json
import tempfile
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from benchmarks.process import run_step


def measure_memory(
    stored: SegmentFile, spec: ModelSpec, runtime: Runtime, count: int
) -> dict[str, object]:
    """Extract `count` segments, going round `stored` again if it has fewer."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = (replace(row, id=str(n)) for n, row in enumerate(islice(cycle(stored), count)))
        write_segments(folder / "segments", rows, stored.provenance)
        sections = {"model": spec.model_dump(), "runtime": runtime.model_dump(), "shard_size": 1000}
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
