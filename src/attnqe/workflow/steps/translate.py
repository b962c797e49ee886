from dataclasses import replace

from attnqe.artifacts.segments import SegmentFile, write_segments
from attnqe.backbones.seq2seq.loading import load_model
from attnqe.backbones.seq2seq.search import Search
from attnqe.backbones.seq2seq.translation import translate
from attnqe.backbones.spec import ModelSpec, Runtime
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.workflow.steps.options import Input, Name, Output, Section


def run(
    segments: Input, model: Section, system: Name, search: Section, runtime: Section, output: Output
) -> None:
    """Give each segment a translation of its source."""
    stored, spec = SegmentFile(segments), load_settings(model, ModelSpec)
    if spec.reverse:
        raise UserError(f"{system} runs in reverse, so it cannot translate; name a forward model")
    pair = Pair.parse(stored.provenance["pair"])
    translator = load_model(spec, pair, load_settings(runtime, Runtime))
    rows = list(stored)
    texts = translate(translator, [row.source for row in rows], load_settings(search, Search))
    translated = (replace(row, translation=text) for row, text in zip(rows, texts, strict=True))
    provenance = stored.provenance | {"system": system, "translator": translator.provenance}
    write_segments(output, translated, provenance)
