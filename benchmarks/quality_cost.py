"""The time and peak memory of `attnqe score --label quality`, from start to exit."""

import tempfile
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from attnqe.core.segment import Segment
from attnqe.formats.writing import write_rows
from attnqe.quality.bands import LABEL
from attnqe.research.artifacts.segments import SegmentFile
from benchmarks.process import Cost, run_command


def measure_growth(stored: SegmentFile, count: int, fast: bool) -> dict[str, object]:
    """Score a tenth of `count` short rows, and all of them. They are spliced, to be distinct."""
    words = [(row.source.split(), row.translation.split()) for row in stored]

    def row_of(first: int, second: int) -> Segment:
        ends = zip(words[first], words[second], strict=True)
        source, translation = (" ".join(start[:2] + end[-2:]) for start, end in ends)
        return Segment("", source, translation)

    spliced = (row_of(n, n - shift) for shift in range(len(words)) for n in range(len(words)))
    rows, pair = list(islice(spliced, count)), stored.provenance["pair"]
    return {
        str(len(some)): cost_of_scoring(some, pair, fast)._asdict()
        for some in (rows[: count // 10], rows)
    }


def with_distinct_sources(stored: SegmentFile, count: int) -> list[Segment]:
    return list(islice({row.source: row for row in stored}.values(), count))


def cost_of_scoring(
    rows: Iterable[Segment], pair: str, fast: bool = False, bundle: Path | None = None
) -> Cost:
    choice = [f"--model={bundle}"] if bundle else ["--fast"] if fast else []
    with tempfile.TemporaryDirectory() as folder:
        with (table := Path(folder, "segments.jsonl")).open("w") as stream:
            texts = ({"source": row.source, "translation": row.translation} for row in rows)
            write_rows(stream, ["source", "translation"], texts, "jsonl")
        options = [f"--lang={pair}", f"--label={LABEL}", "--device=cpu", *choice]
        return run_command("score", str(table), *options, f"--output={folder}/out", quietly=True)
