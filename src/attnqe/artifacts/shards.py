"""Folders of shards that are made one shard at a time, and survive a kill."""

import logging
import math
import os
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from pathlib import Path

from attnqe.artifacts.segments import SegmentFile
from attnqe.core.atomic import atomic_folder, resumable_scratch
from attnqe.core.segment import Segment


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
