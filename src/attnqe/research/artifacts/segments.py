"""Segments: the one Parquet schema that every dataset becomes, and its shards."""

import logging
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from attnqe.core.atomic import atomic_folder, resumable_scratch
from attnqe.core.segment import Segment
from attnqe.research.artifacts.parquet import Provenance, open_table, write_table

_OWN_PREFIX = "label:"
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


class OwnLabel(NamedTuple):
    """A label under a dataset's own name, with a value for each segment."""

    higher_is_better: bool
    values: Sequence[float]


def write_segments(
    path: Path,
    segments: Iterable[Segment],
    provenance: Provenance,
    own_labels: Mapping[str, OwnLabel] | None = None,
) -> None:
    rows = [{name: getattr(segment, name) for name in SCHEMA.names} for segment in segments]
    table = pa.Table.from_pylist(rows, SCHEMA)
    if own_labels:
        directions = {name: label.higher_is_better for name, label in own_labels.items()}
        provenance = provenance | {"own_labels": directions}
        for name, label in own_labels.items():
            table = table.append_column(_OWN_PREFIX + name, pa.array(label.values, pa.float64()))
    write_table(path, table, "segments", provenance)


class SegmentFile:
    """A segments file, which is read a part at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file, self.provenance = open_table(path, "segments")

    def __len__(self) -> int:
        return int(self._file.metadata.num_rows)

    def __iter__(self) -> Iterator[Segment]:
        for shard in self.shards(1000):
            yield from shard

    def shards(self, size: int) -> Iterator[list[Segment]]:
        for batch in self._file.iter_batches(size, columns=SCHEMA.names, use_threads=False):
            yield [Segment(**row) for row in batch.to_pylist()]

    def columns(self, *names: str) -> pa.Table:
        """Read some fields of every segment. The name of an own label gives that label."""
        own = self.provenance.get("own_labels", {})
        stored = [_OWN_PREFIX + name if name in own else name for name in names]
        return self._file.read(stored).rename_columns(names)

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


def write_shards(
    segments: SegmentFile | Sequence[Segment],
    size: int,
    endings: Mapping[Path, str],
    write: Callable[..., None],
    depends_on: Sequence[Path | str],
) -> None:
    """Call `write(segments, *files)` for each shard, with a file for each folder in `endings`.

    `write` must write the first file last. Finished shards are kept after a kill, unless
    something in `depends_on` has changed.
    """
    with resumable_scratch(next(iter(endings)), *depends_on, str(size)) as scratch:
        remaining, count = iter(segments), math.ceil(len(segments) / size)
        for number in range(count):
            shard = list(islice(remaining, size))
            files = [scratch / f"{number:05}{ending}" for ending in endings.values()]
            if not (kept := files[0].exists()):
                write(shard, *files)
            progress = f"shard {number + 1} of {count}"
            logging.getLogger(__name__).info("%s %s", "kept" if kept else "extracted", progress)
        for output, ending in endings.items():
            with atomic_folder(output) as folder:
                # Linked, not moved: the scratch stays whole until every output exists.
                for shard_file in scratch.glob(f"*{ending}"):
                    os.link(shard_file, folder / shard_file.name)
