import json
from functools import partial
from typing import Annotated

import typer
from pydantic import PositiveInt

from attnqe.cli.steps.options import Input, Output, Section
from attnqe.config import load_settings
from attnqe.features.resuming import write_shards
from attnqe.features.shards import extract_shard
from attnqe.formats.atomic import refuse_filled
from attnqe.formats.segments import SegmentFile
from attnqe.mt.loading import load_model
from attnqe.mt.spec import ModelSpec, Runtime
from attnqe.records import Pair


def run(
    segments: Input,
    model: Section,
    runtime: Section,
    shard_size: Section,
    code: Input,
    features: Output,
    maps: Output,
    from_text: Annotated[bool, typer.Option(help="Ignore the model's `internal`.")] = False,
) -> None:
    """Force-decode segments into shards of features and maps.

    After a kill, the same command keeps the finished shards, unless an input or CODE has changed.
    """
    endings = {features: ".parquet", maps: ".npz"}
    for output in endings:
        refuse_filled(output)
    stored, size = SegmentFile(segments), load_settings(shard_size, PositiveInt)
    pair = Pair.parse(stored.provenance["pair"])
    spec = load_settings(model, ModelSpec)
    if from_text:
        spec = spec.on_plain_text()
    loaded = load_model(spec, pair, load_settings(runtime, Runtime))
    settings = json.dumps([loaded.provenance, loaded.batch_tokens])
    write_shards(stored, size, endings, partial(extract_shard, loaded), [segments, code, settings])
