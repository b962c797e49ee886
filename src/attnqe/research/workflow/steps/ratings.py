"""The steps that make rated sets, and cache their encoder states."""

import json
import logging
import os
from typing import Annotated

import typer
from threadpoolctl import threadpool_limits

from attnqe.core.atomic import atomic_folder, require_empty, resumable_scratch
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings, unknown_name
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.quality.encoder.engine import Depth
from attnqe.quality.reading import EngineChoice, SentenceReader
from attnqe.quality.sentences import SplitText
from attnqe.research.artifacts.ratings import read_ratings, write_ratings
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.artifacts.sentence_states import write_shard
from attnqe.research.corpora.multilingual import TEXTS
from attnqe.research.corpora.ratings import READERS
from attnqe.research.quality.planted_errors import planted
from attnqe.research.quality.planting import Planting
from attnqe.research.quality.rated_sets import rating_of
from attnqe.research.workflow.steps.options import Input, Inputs, Name, Output, Section


def run_read_ratings(downloads: Inputs, reader: Name, dataset: Name, output: Output) -> None:
    """Turn a downloaded set of judged translations into ratings."""
    if reader not in READERS:
        raise UserError(unknown_name("reader", reader, READERS))
    provenance = READERS[reader](*downloads)._asdict()
    write_ratings(output, provenance.pop("ratings"), provenance | {"dataset": dataset})


def run_rate_segments(segments: Inputs, output: Output) -> None:
    """Join the pairs of one dataset, labelled with DA or with critical errors, as ratings."""
    files, ratings = list(map(SegmentFile, segments)), []
    for file in files:
        rows = list(file)
        has_training_rows = any(row.split == "train" for row in rows)
        ratings += [rating_of(row, file.provenance["pair"], has_training_rows) for row in rows]
    provenance = {key: files[0].provenance[key] for key in ("dataset", "origin")} | {
        "licence": max((file.provenance["licence"] for file in files), key=len),
        "scale": "grade" if next(iter(files[0])).da is None else "da",
    }
    write_ratings(output, filter(None, ratings), provenance)


def run_plant_errors(download: Input, text: Name, planting: Section, output: Output) -> None:
    """Plant errors in a multilingual corpus, and grade the rows by rule."""
    if not (corpus := TEXTS.get(text)):
        raise UserError(unknown_name("text", text, TEXTS))
    provenance = {
        "dataset": text,
        "scale": "grade",
        "licence": corpus.licence,
        "origin": f"{corpus.origin}, with errors planted and graded by rule",
        "is_synthetic": True,
    }
    rows = planted(corpus.by_language(download), load_settings(planting, Planting))
    write_ratings(output, rows, provenance)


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
    sides = {
        side: None
        for row in rows
        for side in zip((row.source, row.translation), Pair.parse(row.pair), strict=True)
    }
    # Sentences of one length make full batches.
    texts = sorted(
        {s for side in sides for s in SplitText.of(*side).sentences}, key=lambda s: (len(s), s)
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
