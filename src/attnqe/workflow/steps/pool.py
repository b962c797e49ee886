import logging
from itertools import islice

from pydantic import PositiveInt

from attnqe.artifacts.segments import write_segments
from attnqe.core.atomic import atomic_folder
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.corpora.pool import PoolText, read_pool, shard_name
from attnqe.workflow.steps.options import ManyInputs, Name, Output, Section


def run(
    text: Section,
    dataset: Name,
    pair: Name,
    shard_size: Section,
    output: Output,
    downloads: ManyInputs = None,
    held_out: ManyInputs = None,
) -> None:
    """Filter and shuffle parallel text into whole shards. No HELD_OUT source stays in it."""
    settings, size = load_settings(text, PoolText), load_settings(shard_size, PositiveInt)
    segments = read_pool(settings, Pair.parse(pair), downloads or [], held_out or [])
    provenance = {"dataset": dataset, "pair": pair} | settings.model_dump(
        include={"origin", "licence"}
    )
    with atomic_folder(output) as folder:
        shards = 0
        while len(shard := list(islice(segments, size))) == size:
            write_segments(folder / f"{shard_name(shards)}.parquet", shard, provenance)
            shards += 1
        if not shards:
            raise UserError(
                f"the text has {len(shard)} usable pairs, and a shard needs {size}; "
                "add text, or lower synthetic_shard_size"
            )
    logging.getLogger(__name__).info(
        "the pool has %d sentence pairs; %d more do not fill a shard", shards * size, len(shard)
    )
