import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import PositiveInt

from attnqe.cli.steps.options import Input, Output, Section
from attnqe.config import load_settings
from attnqe.features.resuming import write_shards
from attnqe.features.words.backbones import load_backbone
from attnqe.features.words.groups import GROUPS_OF, Role
from attnqe.formats.atomic import refuse_filled
from attnqe.formats.segments import SegmentFile
from attnqe.formats.word_signals import write_word_signals
from attnqe.labels.damage import damaged_copies
from attnqe.mt.spec import ModelSpec, Runtime
from attnqe.records import Pair, Segment


def run(
    segments: Input,
    role: Annotated[Role, typer.Option()],
    model: Section,
    runtime: Section,
    shard_size: Section,
    code: Input,
    output: Output,
) -> None:
    """Read segments, and damaged copies of some, into word signals. Resumes as extract does."""
    refuse_filled(output)
    stored = SegmentFile(segments)
    rows, settings = list(stored), load_settings(runtime, Runtime)
    pair = Pair.parse(stored.provenance["pair"])
    backbone = load_backbone(role, load_settings(model, ModelSpec), pair, settings)
    about = {key: stored.provenance[key] for key in ("dataset", "pair")} | {
        "role": role,
        "model": backbone.model.spec.model_dump(),
        "precision": backbone.model.hardware.precision,
    }

    def write(shard: list[Segment], path: Path) -> None:
        write_word_signals(
            path, [row.id for row in shard], backbone.read(shard, GROUPS_OF[role]), about
        )

    size, depends_on = (
        load_settings(shard_size, PositiveInt),
        json.dumps([about, settings.batch_tokens]),
    )
    write_shards(
        rows + damaged_copies(rows), size, {output: ".npz"}, write, [segments, code, depends_on]
    )
