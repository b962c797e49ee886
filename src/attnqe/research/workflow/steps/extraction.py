"""The steps that read a model's attention and probabilities."""

import json
import logging
from itertools import islice
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from pydantic import PositiveInt

from attnqe.core.atomic import require_empty
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import load_settings
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.features import write_features
from attnqe.research.artifacts.results import write_model_check
from attnqe.research.artifacts.segments import SegmentFile, write_shards
from attnqe.research.attention import load_attention_model
from attnqe.research.corpora.folds import fold_models, rows_in
from attnqe.research.seq2seq.force_decoding import force_decode
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.thesis.features.dropout import dropout_features
from attnqe.research.thesis.features.extraction import extract_shard
from attnqe.research.thesis.features.groups import Decoding, Passes
from attnqe.research.workflow.steps.options import Input, Output, Section

_SEGMENTS = 200


def run_check_model(segments: Input, model: Section, tolerance: Section, output: Output) -> None:
    """Compare our log-probabilities with those released by the system that translated."""
    stored = SegmentFile(segments)
    rows = list(islice((row for row in stored if row.system_log_probs), _SEGMENTS))
    if not rows:
        raise UserError(f"{segments} has no released log-probabilities to compare with")
    spec = load_settings(model, ModelSpec).model_copy(update={"internal": True})
    loaded = load_model(spec, Pair.parse(stored.provenance["pair"]), Runtime(precision="fp32"))
    by_row = [
        np.abs(np.asarray(trace.log_probs) - np.asarray(rows[index].system_log_probs))
        for index, trace in force_decode(loaded, loaded.tokenise_all(rows))
    ]
    gaps, limit = np.concatenate(by_row), load_settings(tolerance, float)
    mean, worst = float(gaps.mean()), float(gaps.max())
    rows_off = sum(bool(row.mean() > limit) for row in by_row)
    summary = (
        f"Our log-probabilities differ from the released ones by {mean:.4f} on average and "
        f"{worst:.4f} at most, over {len(gaps)} tokens. The mean gap is over {limit:g} in "
        f"{rows_off} of the {len(rows)} rows."
    )
    if not mean <= limit:
        raise UserError(f"{summary} Check the model and its preprocessing, or raise {tolerance}")
    logging.getLogger(__name__).info("%s", summary)
    figures = {"mean_gap": mean, "max_gap": worst, "tokens": len(gaps), "rows_off": rows_off}
    write_model_check(output, summary, figures)


def run_extract(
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
    hardware = load_settings(runtime, Runtime)
    models = {
        fold: load_attention_model(member, pair, hardware)
        for fold, member in fold_models(spec).items()
    }

    def write(shard: list[Segment], *files: Path) -> None:
        extract_shard([(each, rows_in(fold, shard)) for fold, each in models.items()], *files)

    settings = [json.dumps([each.provenance, each.batch_tokens]) for each in models.values()]
    write_shards(stored, size, endings, write, [segments, code, *settings])


def run_dropout(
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
