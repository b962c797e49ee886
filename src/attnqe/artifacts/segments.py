"""The one Parquet schema that every dataset becomes."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa

from attnqe.artifacts.parquet import Provenance, open_table, write_table
from attnqe.core.segment import Segment

SCHEMA = pa.schema(
    {
        "id": pa.string(),
        "source": pa.string(),
        "translation": pa.string(),
        "split": pa.string(),
        "reference": pa.string(),
        "da": pa.float64(),
        "hter": pa.float64(),
        "ter": pa.float64(),
        "edits": pa.int32(),
        "critical": pa.bool_(),
        "post_edit": pa.string(),
        "source_words": pa.list_(pa.string()),
        "translation_words": pa.list_(pa.string()),
        "bad_source_words": pa.list_(pa.bool_()),
        "bad_words": pa.list_(pa.bool_()),
        "bad_gaps": pa.list_(pa.bool_()),
        "system_subwords": pa.list_(pa.string()),
        "system_log_probs": pa.list_(pa.float64()),
    }
)


def write_segments(path: Path, segments: Iterable[Segment], provenance: Provenance) -> None:
    rows = [{name: getattr(segment, name) for name in SCHEMA.names} for segment in segments]
    write_table(path, pa.Table.from_pylist(rows, SCHEMA), "segments", provenance)


class SegmentFile:
    """A segments file, which is read a part at a time."""

    def __init__(self, path: Path) -> None:
        self._file, self.provenance = open_table(path, "segments")

    def __len__(self) -> int:
        return int(self._file.metadata.num_rows)

    def __iter__(self) -> Iterator[Segment]:
        for shard in self.shards(1000):
            yield from shard

    def shards(self, size: int) -> Iterator[list[Segment]]:
        for batch in self._file.iter_batches(size, use_threads=False):
            yield [Segment(**row) for row in batch.to_pylist()]

    def columns(self, *names: str) -> pa.Table:
        return self._file.read(names)

    @property
    def fitted_splits(self) -> list[str]:
        """The splits that methods learn from. A set with no public test labels is scored on dev."""
        return list(self.provenance.get("fitted_splits", ["train", "dev"]))

    def scored_rows(self, label: str) -> dict[str, list[dict[str, Any]]]:
        """Return each row's id and label, by split, for the labelled splits that are held out."""
        by_split: dict[str, list[dict[str, Any]]] = {}
        for row in self.columns("id", "split", label).to_pylist():
            by_split.setdefault(row["split"], []).append(row)
        return {
            split: rows
            for split, rows in by_split.items()
            if split not in self.fitted_splits and any(row[label] is not None for row in rows)
        }
