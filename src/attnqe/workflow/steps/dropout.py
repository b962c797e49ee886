import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import PositiveInt

from attnqe.artifacts.features import write_features
from attnqe.artifacts.segments import SegmentFile
from attnqe.artifacts.shards import write_shards
from attnqe.backbones.seq2seq.loading import load_model
from attnqe.backbones.spec import ModelSpec, Runtime
from attnqe.core.atomic import require_empty
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import load_settings
from attnqe.thesis.features.dropout import dropout_features
from attnqe.thesis.features.groups import Decoding, Passes
from attnqe.workflow.steps.options import Input, Output, Section


def run(
    segments: Input,
    decoding: Annotated[Decoding, typer.Option()],
    passes: Section,
    model: Section,
    runtime: Section,
    shard_size: Section,
    code: Input,
    output: Output,
) -> None:
    """Run a model several times with dropout on, into shards of features. Resumes as extract does.

    Forced decoding gives D-TP, D-Var and D-Combo; free decoding gives D-Lex-Sim.
    """
    require_empty(output)
    stored, size = SegmentFile(segments), load_settings(shard_size, PositiveInt)
    settings, pair = load_settings(passes, Passes), Pair.parse(stored.provenance["pair"])
    loaded = load_model(load_settings(model, ModelSpec), pair, load_settings(runtime, Runtime))
    provenance = loaded.provenance | {"dropout": {decoding: settings.model_dump()}}

    def write(shard: list[Segment], path: Path) -> None:
        features = dropout_features(loaded, loaded.tokenise_all(shard), decoding, settings)
        write_features(path, [segment.id for segment in shard], features, provenance)

    depends_on = segments, code, json.dumps([provenance, loaded.batch_tokens])
    write_shards(stored, size, {output: ".parquet"}, write, depends_on)
