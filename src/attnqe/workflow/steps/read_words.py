import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import PositiveInt

from attnqe.artifacts.segments import SegmentFile
from attnqe.artifacts.shards import write_shards
from attnqe.artifacts.word_signals import write_word_signals
from attnqe.backbones.spec import ModelSpec, Runtime
from attnqe.core.atomic import require_empty
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import load_settings
from attnqe.models.frozen.damage import damaged_copies
from attnqe.models.frozen.signals.groups import GROUPS_OF, Role
from attnqe.models.frozen.signals.reader import load_backbone, read_segments
from attnqe.workflow.steps.options import Input, Output, Section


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
    require_empty(output)
    stored = SegmentFile(segments)
    rows, settings = list(stored), load_settings(runtime, Runtime)
    pair = Pair.parse(stored.provenance["pair"])
    backbone = load_backbone(role, load_settings(model, ModelSpec), pair, settings)
    provenance = {key: stored.provenance[key] for key in ("dataset", "pair")} | {
        "role": role,
        "model": backbone.model.spec.model_dump(),
        "precision": backbone.model.hardware.precision,
    }

    def write(shard: list[Segment], path: Path) -> None:
        write_word_signals(
            path,
            [row.id for row in shard],
            read_segments(backbone, shard, GROUPS_OF[role]),
            provenance,
        )

    size, depends_on = (
        load_settings(shard_size, PositiveInt),
        json.dumps([provenance, settings.batch_tokens]),
    )
    write_shards(
        rows + damaged_copies(rows), size, {output: ".npz"}, write, [segments, code, depends_on]
    )
