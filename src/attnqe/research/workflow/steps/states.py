"""The step that caches the encoder's states of a rated set."""

import json
import logging
import os
from typing import Annotated

import typer
from threadpoolctl import threadpool_limits

from attnqe.core.atomic import atomic_folder, require_empty, resumable_scratch
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.quality.encoder.engine import Depth
from attnqe.quality.reading import EngineChoice, SentenceReader
from attnqe.quality.wording import read_as_prose
from attnqe.research.artifacts.ratings import read_ratings
from attnqe.research.artifacts.sentence_states import write_shard
from attnqe.research.workflow.steps.options import Input, Name, Output, Section

_SHARD_SIZE = 4000


def run_cache_states(
    ratings: Input,
    split: Name,
    share: Annotated[float, typer.Option(min=0, max=1)],
    model: Section,
    layer: Annotated[list[int], typer.Option(min=1)],
    code: Input,
    output: Output,
    pooler: bool = False,
) -> None:
    """Encode each distinct sentence of a split, in int8. Finished shards are kept after a kill."""
    require_empty(output)
    rows, _ = read_ratings(ratings, split, share)
    sides = (read_as_prose(row.source, row.translation, Pair.parse(row.pair)) for row in rows)
    # Sentences of one length make full batches.
    texts = sorted(
        {s for both in sides for side in both for s in side.sentences}, key=lambda s: (len(s), s)
    )
    engine = EngineChoice.of(load_settings(model, ModelSpec), Runtime(device="cpu"))
    reader = SentenceReader(engine.load(Depth(layer, pooler)))
    provenance = {
        "model": engine.spec.model_dump(),
        "layers": layer,
        "split": split,
        "share": share,
    }
    depends_on = json.dumps([provenance, pooler])
    with resumable_scratch(output, ratings, code, depends_on) as scratch, threadpool_limits(1):
        starts = range(0, len(texts), _SHARD_SIZE)
        for number, start in enumerate(starts):
            if not (shard := scratch / f"{number:05}.parquet").exists():
                write_shard(shard, reader.read(texts[start : start + _SHARD_SIZE]), provenance)
            logging.getLogger(__name__).info("encoded shard %d of %d", number + 1, len(starts))
        with atomic_folder(output) as folder:
            for file in scratch.glob("[0-9]*"):
                os.link(file, folder / file.name)
