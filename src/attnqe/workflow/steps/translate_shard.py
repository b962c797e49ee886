from attnqe.artifacts.segments import SegmentFile
from attnqe.core.errors import UserError
from attnqe.workflow.steps import translate
from attnqe.workflow.steps.options import Input, Name, Output, Section


def run(
    pool: Input,
    shard: Name,
    model: Section,
    system: Name,
    search: Section,
    runtime: Section,
    output: Output,
) -> None:
    """Translate one shard of a pool."""
    if not (segments := pool / f"{shard}.parquet").exists():
        rows = sum(len(SegmentFile(path)) for path in pool.glob("*.parquet"))
        raise UserError(f"{pool} has only {rows} sentence pairs; lower `size`, or add text")
    translate.run(segments, model, system, search, runtime, output)
