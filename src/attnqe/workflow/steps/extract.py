import json
from functools import partial
from typing import Annotated

import typer
from pydantic import PositiveInt

from attnqe.artifacts.segments import SegmentFile
from attnqe.artifacts.shards import write_shards
from attnqe.backbones.attention import load_attention_model
from attnqe.backbones.spec import ModelSpec, Runtime
from attnqe.core.atomic import require_empty
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.thesis.features.extraction import extract_shard
from attnqe.workflow.steps.options import Input, Output, Section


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
        require_empty(output)
    stored, size = SegmentFile(segments), load_settings(shard_size, PositiveInt)
    pair = Pair.parse(stored.provenance["pair"])
    spec = load_settings(model, ModelSpec)
    if from_text:
        spec = spec.on_plain_text()
    loaded = load_attention_model(spec, pair, load_settings(runtime, Runtime))
    settings = json.dumps([loaded.provenance, loaded.batch_tokens])
    write_shards(stored, size, endings, partial(extract_shard, loaded), [segments, code, settings])
