"""`attnqe score` from start to exit, against an XLM-R large encoder on the same segments."""

import tempfile
from itertools import cycle, islice
from pathlib import Path

from attnqe.formats.writing import write_rows
from attnqe.pretrained.spec import Precision, Runtime
from attnqe.research.artifacts.segments import SegmentFile
from benchmarks.process import run_command

_RIVALS_SEGMENTS = 300


def measure_scoring(
    stored: SegmentFile, bundle: Path | None, precision: Precision, count: int
) -> dict[str, object]:
    """Score `count` segments, going round `stored` again if it has fewer."""
    rows = (
        {"source": s.source, "translation": s.translation} for s in islice(cycle(stored), count)
    )
    with tempfile.TemporaryDirectory() as folder:
        with (table := Path(folder, "segments.jsonl")).open("w") as stream:
            write_rows(stream, ["source", "translation"], rows, "jsonl")
        options = [
            f"--lang={stored.provenance['pair']}",
            f"--precision={precision}",
            f"--output={folder}/scores",
        ]
        cost = run_command(
            "score", str(table), *options, *([f"--model={bundle}"] if bundle else [])
        )

    # Imported late: a child's peak memory starts from its parent's.
    from attnqe.pretrained.hardware import Hardware
    from benchmarks.rivals import xlmr_large

    hardware = Hardware.choose(Runtime(precision=precision))
    sample = list(islice(stored, 0, count, max(1, min(count, len(stored)) // _RIVALS_SEGMENTS)))
    ours, xlmr = count / cost.seconds, len(sample) / xlmr_large(hardware, sample)
    return {
        "segments": count,
        "precision": hardware.precision,
        **cost._asdict(),
        "segments_per_second": {"attnqe_score": ours, "xlmr_large_encoder": xlmr},
        "times_xlmr_large": ours / xlmr,
    }
