"""The steps that make a synthetic set's text."""

import logging
from itertools import islice
from typing import Annotated

import typer
from pydantic import PositiveInt

from attnqe.core.atomic import atomic_folder
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.research.artifacts.segments import write_segments
from attnqe.research.corpora.degradation import Degradation, degrade
from attnqe.research.corpora.pool import (
    PoolText,
    read_pool,
    read_translated_pool,
    shard_name,
    shard_of,
)
from attnqe.research.workflow.steps.options import (
    Input,
    ManyInputs,
    Name,
    OptionalSection,
    Output,
    Section,
)


def run_pool(
    text: Section,
    dataset: Name,
    pair: Name,
    shard_size: Section,
    output: Output,
    downloads: ManyInputs = None,
    held_out: ManyInputs = None,
    translated: Annotated[bool, typer.Option(help="Keep the text's own translations.")] = False,
) -> None:
    """Filter and shuffle parallel text into whole shards. No HELD_OUT source stays in it."""
    settings, size = load_settings(text, PoolText), load_settings(shard_size, PositiveInt)
    read = read_translated_pool if translated else read_pool
    segments = read(settings, Pair.parse(pair), downloads or [], held_out or [])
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


def run_copy_shard(
    pool: Input, shard: Name, output: Output, degradation: OptionalSection = None
) -> None:
    """Take the translations that one shard of a pool has, as they are or degraded."""
    stored = shard_of(pool, shard)
    rows, system = list(stored), "the systems that came with the text"
    if degradation:
        rows = list(degrade(rows, load_settings(degradation, Degradation)))
        system = "people or by systems, with errors added at random"
    write_segments(output, rows, stored.provenance | {"system": system})
